from tmvapy.cli import main

main(prog_name="tmvapy")
