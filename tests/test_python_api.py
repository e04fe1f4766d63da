"""The public names: their types, their examples, and the arguments that they take."""

import doctest
import subprocess
import sys
from pathlib import Path

import astropy.units as u
import numpy as np
import pytest
from astropy.table import Column

import tmvapy
from tmvapy.core import arguments, defaults
from tmvapy.core.errors import ConfigError

PACKAGES = (tmvapy, tmvapy.pid, tmvapy.showers)


def test_mypy_knows_every_name_and_no_other(tmp_path):
    right = [f"{package.__name__}.{name}" for package in PACKAGES for name in package.__all__]
    wrong = [
        "tmvapy.trian(1)",
        "tmvapy.pid.lern(1)",
        "tmvapy.showers.hilas(1)",
        "tmvapy.simulate('a.root', evnets=1)",
        "tmvapy.train('thesis', 'a', 'b', 'c', egnine='fast')",
        "tmvapy.pid.learn('a', 'b', update='yes')",
    ]
    (tmp_path / "user.py").write_text("\n".join(["import tmvapy", *wrong, *right]))
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", str(tmp_path / "user.py")]
    report = subprocess.run(
        command, cwd=Path(__file__).parents[1], capture_output=True, text=True, check=False
    ).stdout
    errors = [line for line in report.splitlines() if "error:" in line]
    assert {int(line.split(":")[1]) for line in errors} == {2, 3, 4, 5, 6, 7}, report


def test_names_are_imported_on_first_use():
    program = """
import sys, tmvapy, tmvapy.cli
tmvapy.pid, tmvapy.showers
assert "numpy" not in sys.modules
assert tmvapy.showers.direction(90, 0)[2] == 1
"""
    subprocess.run([sys.executable, "-c", program], check=True)
    for package in PACKAGES:
        assert all(hasattr(package, name) for name in dir(package))
        assert not hasattr(package, "trian")


@pytest.mark.parametrize(
    "name", ["simulate", "convert", "tables", "pid.learn", "pid.identify", "showers"]
)
def test_the_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    public = tmvapy
    for part in name.split("."):
        public = getattr(public, part)
    examples = doctest.DocTestParser().get_doctest(public.__doc__, {}, name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed


def test_lists_and_quantities():
    assert doctest.testmod(arguments) == (0, 5)
    assert arguments.in_unit("tail_cuts_pe", {"*": [10, 5] * u.count}) == {"*": (10, 5)}
    assert arguments.in_unit("radius_m", Column([1, 2], unit="km")) == (1000, 2000)
    with pytest.raises(
        ConfigError, match=r"zenith_deg is 3\.0 m, which cannot be converted to deg"
    ):
        tmvapy.simulate("unused.root", zenith_deg=3 * u.m)
    np.testing.assert_allclose(
        tmvapy.showers.direction([np.pi / 6] * u.rad, 0 * u.deg), [[0.75**0.5, 0, 0.5]], atol=1e-15
    )


def test_instruments_take_quantities():
    showers = tmvapy.showers
    camera = showers.Camera([0, 60] * u.arcmin, [0, 0] * u.deg)
    assert camera.radius_deg == pytest.approx(1)
    telescope = showers.Telescope(1, "LST", [100, 0, 0] * u.cm)
    assert showers.Layout((telescope,), 2 * u.km).positions_m.tolist() == [[1, 0, 0]]
    assert showers.us_standard().depth(10 * u.km) == showers.us_standard().depth(10_000)


def test_image_cuts_take_quantities(tmp_path):
    images = tmp_path / "images.root"
    tmvapy.simulate(images, events=40, jobs=1)
    plain = {"tail_cuts_pe": [8, 4], "min_size_pe": 100, "max_distance_deg": 1.5}
    with_units = {
        "tail_cuts_pe": [8, 4] * u.count,
        "min_size_pe": 100 * u.electron,
        "max_distance_deg": 90 * u.arcmin,
    }
    counts = [
        tmvapy.convert(images, tmp_path / "events.root", jobs=1, **cuts)
        for cuts in (plain, with_units, {})
    ]
    assert counts[0] == counts[1] != counts[2]


def test_an_identification_shows_its_confusion_table(tmp_path):
    profiles = {"particle": ["e-"] * 4 + ["<p>"] * 4, "e1": [9, 8, 9, 7, 1, 2, 1, 3]}
    model = tmvapy.pid.learn(profiles, tmp_path / "model.json", method="independent")
    rows = tmvapy.pid.identify(model, profiles, copy="e1")
    assert rows.e1.tolist() == profiles["e1"]
    assert "species right: 100.0%" in repr(rows.attrs["tally"])
    assert "<th>&lt;p&gt;</th>" in rows.attrs["tally"]._repr_html_()


def test_the_choices_of_the_command_line_are_those_that_exist():
    from tmvapy.pid.model_file import PRIORS
    from tmvapy.showers.batch import PARTICLES
    from tmvapy.simulation.arrays import ARRAYS

    assert tuple(ARRAYS) == defaults.ARRAYS
    assert tuple(PARTICLES) == defaults.PARTICLES
    assert tuple(PRIORS) == defaults.PID_PRIORS
