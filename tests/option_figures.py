"""The keywords of the figures, and of the functions of shower physics."""

import inspect
from functools import cache

import numpy as np
from evidence import Subject
from matplotlib import pyplot
from matplotlib.figure import Figure

import tmvapy
from tmvapy import figures, showers


@cache
def drawn_from():
    """The first argument of each figure, by the figure's name or else by the argument's."""
    tables = tmvapy.diagnose("regression", jobs=1)
    overlay = tmvapy.overlay("classifier", jobs=1)
    response = tmvapy.irf("chain", thrown="wide.toml", jobs=1)
    return tables | {
        "importance_bars": tables["importance"],
        "importance": "regression",
        "qq_plot": tables["residuals"],
        "resolution": tmvapy.diagnose("stereo", only="resolution", jobs=1)["resolution"],
        "rejection": overlay.curves,
        "efficiency": overlay.efficiencies["energy_tev"]["signal"],
        "response": response,
        "responses": response,
        "model": "classifier",
        "tally": tmvapy.pid.identify("pid.json", "pid.csv", jobs=1).attrs["tally"],
    }


def figure(name):
    function = getattr(figures, name)
    first, *others = inspect.signature(function).parameters.values()

    def draw(ax=None, **arguments):
        given = drawn_from().get(name, drawn_from().get(first.name))
        drawn = function(given, ax=Figure().add_subplot(label=ax) if ax else None, **arguments)
        pyplot.close("all")
        return drawn

    needed = {p.name: NEEDED[p.name] for p in others if p.default is p.empty}
    return Subject(
        draw,
        {name: needed},
        {p.name: OPTIONAL[p.name] for p in others if p.name in OPTIONAL and p.name not in needed},
    )


NEEDED = {"variable": "MRSW", "quantity": "energy_tev"}
OPTIONAL = {
    "ax": "the user's",
    "band": 1,
    "target": "w",
    "axis": 1,
    "thesis": True,
    "role": "background",
    "quantity": "energy_bias",
    "name": "own",
    "optimised": True,
}

CAMERA = showers.Camera(*np.mgrid[:0.5:0.1, :0.5:0.1].reshape(2, -1))
CHARGES = np.linspace(1, 25, 25)
PIXELS = showers.Pixels(np.array([0, 25]), np.arange(25, dtype=np.uint16), CHARGES, CHARGES)
IMAGE = {"camera": CAMERA, "pixels": PIXELS}


def preselected(**cuts):
    return showers.preselect(showers.hillas(**IMAGE, kept=CHARGES > 0), **cuts)


SUBJECTS = {f"figures.{name}": figure(name) for name in figures.__all__} | {
    "showers.tail_cuts": Subject(
        showers.tail_cuts, {"image": IMAGE}, {"picture_pe": 22, "boundary_pe": 8}
    ),
    "showers.time_cleaning": Subject(
        showers.time_cleaning,
        {"image": IMAGE | {"kept": CHARGES > 0, "limit_ns": 1.5}},
        {"min_neighbours": 2},
    ),
    "showers.preselect": Subject(
        preselected, {"image": {}}, {"min_size_pe": 1000, "max_distance_deg": 0.1}
    ),
}
