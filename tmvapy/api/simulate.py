"""``tmvapy.simulate`` and ``tmvapy.simulate_run``."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core import defaults
from tmvapy.core.arguments import Measure, as_list, in_unit
from tmvapy.core.errors import ConfigError, OutputError, nearest, require_all
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.core.outputs import guard_output
from tmvapy.io.root.writing import written_by
from tmvapy.showers.batch import PARTICLES
from tmvapy.simulation.arrays import ARRAYS
from tmvapy.simulation.observing import write_run
from tmvapy.simulation.simulate import write_showers
from tmvapy.simulation.throwing import Setup

#: Beyond it, a flat atmosphere is no longer a fair model.
MAX_ZENITH_DEG = 65
#: Within these, the zenith angle changes by under 4°, and the runs fit into one season.
_MAX_MINUTES, _MAX_RUN, _MAX_FLUX = 30, 100, 30


def simulate(
    output: PathLike,
    *,
    particle: str = defaults.PARTICLE,
    events: int = defaults.EVENTS,
    array: str = defaults.ARRAY,
    zenith_deg: Measure | Sequence[Measure] = defaults.ZENITH_DEG,
    azimuth_deg: Measure = defaults.AZIMUTH_DEG,
    energy_tev: Sequence[Measure] | Measure | None = None,
    spectral_index: float | None = None,
    radius_m: Measure | None = None,
    view_cone_deg: Measure | None = None,
    offset_deg: Measure | None = None,
    seed: int = defaults.SEED,
    mscw: str | None = None,
    tables: PathLike | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
    overwrite: bool = False,
) -> dict[str, Any]:
    """Writes the camera images of ``events`` triggered showers.

    By default, gammas come from a point 0.5° off the pointing with an E^-2 spectrum, and protons
    from all of the field of view with E^-2.7. The result depends on the seed, and not on ``jobs``.

    Parameters
    ----------
    array
        "hess", "veritas" or "cta".
    zenith_deg
        Of the pointing: one value, or a range to draw from uniformly.
    energy_tev
        The lowest and highest energy. By default, from below the array's threshold to 100 TeV.
    radius_m
        Of the disc of cores, across the shower's axis.
    view_cone_deg
        The half angle of the cone of directions. 0 gives a point source.
    seed
        It is also the run number, so give each file its own.
    mscw, tables
        "vts" or "cta" writes an mscw file of that flavour instead, reconstructed with ``tables``.
    any_layout
        Also take tables that were filled for another array or cleaning.

    Returns
    -------
    dict
        The settings of the run, and under ``thrown`` the number of showers that it took.

    Examples
    --------
    >>> import astropy.units as u
    >>> import tmvapy
    >>> run = tmvapy.simulate("few.images.root", events=20, energy_tev=[500, 2000] * u.GeV)
    >>> run["energy_tev"]
    (0.5, 2.0)
    """
    for word, known in ((particle, PARTICLES), (array, ARRAYS)):
        if word not in known:
            raise ConfigError(f"cannot simulate '{word}'. {nearest(word, known)}")
    observatory, is_proton = ARRAYS[array], particle == "proton"
    zenith = np.ravel(in_unit("zenith_deg", zenith_deg)).astype(float)
    if not 1 <= len(zenith) <= 2 or not 0 <= zenith[0] <= zenith[-1] <= MAX_ZENITH_DEG:
        raise ConfigError(
            f"the zenith angle must be one value or a rising pair, 0 to {MAX_ZENITH_DEG}°"
        )
    highest, lowest = np.cos(np.radians(zenith[[0, -1]]))
    extent = np.hypot(*observatory.layout.positions_m[:, :2].T).max()
    field = max(design.camera.x_deg.max() for design in observatory.designs)

    def chosen(keyword: str, value: Any, default: Any) -> Any:
        return default if value is None else in_unit(keyword, value)

    threshold_tev = observatory.lowest_energy_tev / highest**2
    if is_proton:
        threshold_tev *= 2
    if spectral_index is None:
        spectral_index = -2.7 if is_proton else -2.0
    energy_range_tev = chosen("energy_tev", energy_tev, (float(f"{threshold_tev:.2g}"), 100.0))
    setup = Setup(
        array=array,
        particle=particle,
        zenith_deg=(float(zenith[0]), float(zenith[-1])),
        azimuth_deg=in_unit("azimuth_deg", azimuth_deg),
        energy_tev=tuple(as_list(energy_range_tev)),
        spectral_index=spectral_index,
        radius_m=chosen("radius_m", radius_m, round(extent + 350 / lowest, -1)),
        view_cone_deg=chosen(
            "view_cone_deg", view_cone_deg, round(field + 1.5, 1) if is_proton else 0.0
        ),
        offset_deg=chosen("offset_deg", offset_deg, 0.0 if is_proton else 0.5),
        seed=seed,
    )
    _check(setup, events)
    if mscw not in (None, *defaults.FLAVOURS) or (mscw is None) != (tables is None):
        raise ConfigError("an mscw file needs both its flavour, vts or cta, and lookup tables")
    path = _output(output, "simulate", overwrite)
    return write_showers(path, setup, events, count_jobs(jobs), mscw, tables, any_layout)


def _check(setup: Setup, events: int) -> None:
    energy = setup.energy_tev
    rules = {
        "at least one event is needed": events >= 1,
        "the seed must lie from 0 to 2147483647": 0 <= setup.seed < 2**31,
        "the energies must be a rising pair, from 0.001 to 1000 TeV": len(energy) == 2
        and 0.001 <= energy[0] <= energy[1] <= 1000,
        "the spectral index must lie from -5 to 0: write -2 for E^-2": -5
        <= setup.spectral_index
        <= 0,
        "the radius must lie from 0 to 5000 m": 0 <= setup.radius_m <= 5000,
        "view cone and offset must lie from 0 to 10°": 0 <= setup.view_cone_deg <= 10
        and 0 <= setup.offset_deg <= 10,
        "the azimuth must be a number": math.isfinite(setup.azimuth_deg),
    }
    require_all(rules)


def simulate_run(
    output: PathLike,
    *,
    minutes: float = defaults.RUN_MINUTES,
    flux: float = defaults.RUN_FLUX,
    protons: int = defaults.RUN_PROTONS,
    run: int = defaults.SEED,
    jobs: int | None = None,
    overwrite: bool = False,
) -> dict[str, Any]:
    """Writes a run of the array "hess" that tracks 0.5° beside a point source, at 20° zenith angle.

    Parameters
    ----------
    flux
        In units of the Crab Nebula's, 2.83e-11 (E / TeV)^-2.62 per cm², second and TeV.
    protons
        How many trigger. Nature gives some 20,000 per minute.
    run
        Its number, from 1 to 100. All runs see the same source, and each has its own showers.

    Returns
    -------
    dict
        The source's ``ra_deg`` and ``dec_deg``, its spectrum, and the ``gammas`` that triggered.

    Examples
    --------
    >>> source = tmvapy.simulate_run("run1.images.root", minutes=1, protons=100)
    >>> round(source["dec_deg"])
    -22
    """
    require_all(
        {
            f"a run lasts more than 0 and up to {_MAX_MINUTES} minutes": 0
            < minutes
            <= _MAX_MINUTES,
            f"the flux must lie from 0 to {_MAX_FLUX}": 0 <= flux <= _MAX_FLUX,
            "a run needs 1 to 1,000,000 protons": 1 <= protons <= 1_000_000,
            f"the run's number must lie from 1 to {_MAX_RUN}": 1 <= run <= _MAX_RUN,
        }
    )
    path = _output(output, "simulate-run", overwrite)

    return write_run(path, run, minutes, flux, protons, count_jobs(jobs))


def _output(output: PathLike, command: str, overwrite: bool) -> Path:
    path = Path(output)
    if path.suffix != ".root":
        raise OutputError(f"{path}: the output must end in .root")
    guard_output(path, command, overwrite=overwrite, is_ours=written_by(command))
    return path
