"""Files in the wrong place of a command line."""

import h5py
import numpy as np
import pytest
from toys import cli

from tmvapy.cli import main


def test_events_in_the_place_of_the_model(tmp_path):
    (run := tmp_path / "run.h5").write_bytes(b"\x89HDF")
    result = cli("apply", run, tmp_path, "-o", tmp_path / "out.root")
    assert result.exit_code == 1
    assert "run.h5: is no model" in result.stderr


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("train full -s a b -b c d -o m", {"signal": ("a", "b"), "background": ("c", "d")}),
        ("train full --signal=a b -s c -o m", {"signal": ("a", "b", "c")}),
        ("train -o m -s a -b c full", {"analysis": "full", "background": ("c",)}),
        ("tables -s a b --overwrite -o t.npz", {"signal": ("a", "b")}),
        ("efficiency m --on a b --off c d", {"on": ("a", "b"), "off": ("c", "d")}),
        *[
            (f"{name} m -s a b -b c d -o out", {"signal": ("a", "b"), "background": ("c", "d")})
            for name in ("irf", "optimize", "diagnose", "report")
        ],
        ("irf -s a b -b c d -o out", {"model": None, "background": ("c", "d")}),
        ("irf -o out -s a b m.xml", {"model": "m.xml", "signal": ("a", "b")}),
        ("report m n -b c d -o out", {"models": ("m", "n"), "background": ("c", "d")}),
        ("report -o out -b c m.xml n.xml", {"models": ("m.xml", "n.xml"), "background": ("c",)}),
        ("optimize -b c d --goal q m.xml", {"model": "m.xml", "background": ("c", "d")}),
        ("report -o out -b c d m.xml", {"models": ("m.xml",), "background": ("c", "d")}),
        ("dl3 -o out --off a b m.xml r1", {"runs": ("r1",), "off": ("a", "b")}),
        ("train -s a -b c full -o m.xml", {"analysis": "full", "background": ("c",)}),
        ("dl3 m r1 r2 --off a b -o out", {"runs": ("r1", "r2"), "off": ("a", "b")}),
        ("dl3 m --off a -o out r1 r2", {"runs": ("r1", "r2"), "off": ("a",)}),
    ],
)
def test_a_glob_that_the_shell_has_expanded(line, expected):
    name, *words = line.split()
    parsed = main.commands[name].make_context(name, words).params
    assert {key: parsed[key] for key in expected} == expected


def test_every_option_for_several_files_takes_a_glob():
    for name, command in main.commands.items():
        for option in command.params:
            if getattr(option, "multiple", False) and (option.metavar or "").endswith("..."):
                arguments = ["x" for param in command.params if param.param_type_name == "argument"]
                words = [*arguments, option.opts[0], "a", "b"]
                parsed = command.make_context(name, words, resilient_parsing=True).params
                assert parsed[option.name] == ("a", "b"), name


def test_runs_that_could_be_off_runs_are_refused():
    result = cli("dl3", "model", "--off", "a.h5", "b.h5", "c.h5", "-o", "dl3")
    assert result.exit_code == 2
    assert "'b.h5' could be one more file of --off. Put --off after RUN..." in result.stderr


def test_images_for_an_analysis_of_events(tmp_path):
    with h5py.File(path := tmp_path / "dl1.h5", "w") as file:
        for name in ("configuration/instrument/subarray/layout", "dl1/event/subarray/trigger"):
            file[name] = np.zeros(3, [("number", int)])
    result = cli("train", "thesis", "-s", path, "-b", path, "--dry-run", "--engine", "fast")
    assert "only a chain such as full" in result.stderr
