"""Every command and its function, on a small input and on ten times a usual one."""

import shlex
import shutil
import sys
from pathlib import Path

import pandas as pd
import toy_grid
from harness import IS_TINY, Run, arguments, enter, show, sized, timed

#: Triggered events of each class, or profiles. We take 30,000 as usual.
SIZES = sized((3000, 300_000), (3000,))
OFF = "--particle proton --view-cone 2.5 --seed 2"
ANALYSIS = """\
preset = "tuned"
test_fraction = 0.4
axes = [{ expression = "log10(energy_tev)", edges = [-1, 0, 2] }]
variables = ["MRSW", "MRSL", "MRSWO", "MRSLO", "Xmax", "dE_E"]
"""
CLASSES, FILES = "-s g.root -b p.root", "'g.root', 'p.root'"
#: By name: the command, its function, and what to remove so that the work is done again.
WORK = {
    "simulate": ("simulate -n {n} -o g.i.root", "simulate('g.i.root', events={n})", ""),
    "tables": (
        "tables -s g.i.root -b p.i.root --fraction 0.3 -o t.npz",
        "tables('g.i.root', 'p.i.root', 't.npz', fraction=0.3)",
        "",
    ),
    "convert": (
        "convert g.i.root --tables t.npz -o g.root",
        "convert('g.i.root', 'g.root', tables='t.npz')",
        "",
    ),
    "display": ("display g.i.root -o e.png", "display('g.i.root', 'e.png')", "e.png"),
    "train": (f"train a.toml {CLASSES} -o m", f"train('a.toml', {FILES}, 'm')", "m"),
    "train, fast": (
        f"train a.toml {CLASSES} -o f --engine fast",
        f"train('a.toml', {FILES}, 'f', engine='fast')",
        "f",
    ),
    "info": ("info m", "info('m')", ""),
    "apply": ("apply m g.root -o z.root", "apply('m', 'g.root', 'z.root')", ""),
    "apply, fast": (
        "apply m g.root -o z.root --engine fast",
        "apply('m', 'g.root', 'z.root', engine='fast')",
        "",
    ),
    "diagnose": ("diagnose m -o d", "diagnose('m', 'd')", ""),
    "report": ("report m -o r.html", "report('m', 'r.html')", ""),
    "optimize": ("optimize m --goal flux -o c.ecsv", "optimize('m', 'c.ecsv', goal='flux')", ""),
    "irf": ("irf m -o irf", "irf('m', 'irf')", ""),
    "efficiency": ("efficiency m --on g.root", "efficiency('m', 'g.root')", ""),
    "compare, 3 learners": (
        f"compare a.toml {CLASSES} --method box --method fisher --method fast",
        f"compare('a.toml', {FILES}, methods=['box', 'fisher', 'fast'])",
        "",
    ),
    "pid learn": ("pid learn l.csv -o pid.json", "pid.learn('l.csv', 'pid.json')", ""),
    "pid identify": (
        "pid identify pid.json l.csv -o i.csv",
        "pid.identify('pid.json', 'l.csv', 'i.csv')",
        "",
    ),
}


def run(command: str) -> Run:
    return timed("tmvapy", *shlex.split(command), cores=2)


def measure(name: str, size: int) -> str:
    command, call, stale = WORK[name]
    runs = []
    for through_api in (False, True):
        if stale and Path(stale).exists():
            shutil.rmtree(stale) if Path(stale).is_dir() else Path(stale).unlink()
        script = f"import tmvapy; tmvapy.{call.format(n=size)}"
        runs.append(
            timed(sys.executable, "-c", script, cores=2)
            if through_api
            else run(command.format(n=size))
        )
    if name == "convert":
        run("convert p.i.root --tables t.npz -o p.root")
    return (
        f"{runs[0].seconds:.1f} s, {runs[1].seconds:.1f} s, {max(r.megabytes for r in runs):.0f} MB"
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the public data sets")
    options = parser.parse_args()
    folder, profiles = options.folder.absolute(), pd.read_csv(options.data / "leadglass/learn.csv")
    columns = []
    for size in SIZES:
        enter(folder / str(size))
        Path("a.toml").write_text(ANALYSIS)
        profiles.sample(size, replace=True, random_state=0).to_csv("l.csv", index=False)
        if not Path("p.i.root").exists():
            run(f"simulate -n {size} {OFF} -o p.i.root")
        columns.append([measure(name, size) for name in WORK])
    rows = [list(row) for row in zip(WORK, *columns, strict=True)]
    show(
        "The command, its function, and the most memory",
        ["", *(f"{size:,}" for size in SIZES)],
        rows,
    )

    if IS_TINY:
        return
    toy_grid.write("g36.root", 100 * toy_grid.SIGNAL, 0, 1)
    toy_grid.write("p36.root", 0, 100 * toy_grid.BACKGROUND, 2)
    run("train thesis -s g36.root -b p36.root -o grid --engine fast")
    page = run("report grid -o grid.html")
    size = Path("grid.html").stat().st_size / 1e6
    print(
        f"\nA report of 36 bands: {page.seconds:.1f} s, {page.megabytes:.0f} MB, a page of {size:.1f} MB"
    )


if __name__ == "__main__":
    main()
