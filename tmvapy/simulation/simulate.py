"""``tmvapy.simulate``."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core import defaults, lineage, provenance
from tmvapy.core.arguments import Measure, as_list, in_unit
from tmvapy.core.errors import ConfigError, OutputError, nearest, require_all
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.core.outputs import guard_output
from tmvapy.io.eventdisplay.setups import mscw_setup
from tmvapy.io.images.files import ImageInput
from tmvapy.io.images.simulated import write_images
from tmvapy.io.root.writing import write_tree, written_by
from tmvapy.io.source import blaming
from tmvapy.reconstruction.origins import ImagePass
from tmvapy.reconstruction.table_file import read_tables
from tmvapy.showers.batch import PARTICLES, Batch
from tmvapy.simulation.arrays import ARRAYS
from tmvapy.simulation.mscw import mscw_table, telconfig
from tmvapy.simulation.throwing import BLOCK, Setup, throw

#: Beyond it, a flat atmosphere is no longer a fair model.
MAX_ZENITH_DEG = 65
_BLOCKS_WITHOUT_TRIGGER = 30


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
    lookups = read_tables(Path(tables)) if tables else None
    path = Path(output)
    if path.suffix != ".root":
        raise OutputError(f"{path}: the output must end in .root")
    guard_output(path, "simulate", overwrite=overwrite, is_ours=written_by("simulate"))
    thrown = setup.record(0)

    def noting_the_count(batches: Iterator[Batch]) -> Iterator[Batch]:
        for batch in batches:
            thrown["thrown"] = int(batch.events["eventNumber"][-1])
            yield batch

    batches = noting_the_count(triggered(setup, events, count_jobs(jobs)))
    record = provenance.record("simulate", events=events, simulations=[thrown])
    if lookups is None:
        telescopes = tuple((t.type, *t.position_m) for t in observatory.layout.telescopes)
        made = lineage.Setup(telescopes=telescopes)
        write_images(
            path,
            observatory.layout,
            batches,
            record,
            lambda: [lineage.Origin(made, events, thrown)],
        )
    else:
        config = telconfig(observatory, mscw == "cta")
        columns = (config[name] for name in ("TelType", "TelX", "TelY", "TelZ"))
        made = mscw_setup(zip(*columns, strict=True))
        named = lineage.Setup(tables_name=Path(str(tables)).name)
        images = ImageInput(Path(f"the array {array}"), lambda _: batches)
        like_name = f"the events that filled {named.tables_name}"
        rows = ImagePass(lookups.cuts, named, lookups.setups, like_name, any_layout).measure_each(
            [images], 1, lambda measured: mscw_table(measured, lookups, observatory, mscw == "cta")
        )
        with blaming(f"the array {array}"):
            write_tree(
                path,
                "data",
                (columns for _, columns in rows),
                record,
                small_trees={"telconfig": config},
                lineage=lambda: [lineage.Origin(made, events, thrown)],
            )
    return thrown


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


def triggered(setup: Setup, events: int, jobs: int) -> Iterator[Batch]:
    """The first ``events`` triggered events, block by block."""
    blocks, left = count(), events
    with ThreadPoolExecutor(jobs) as pool:

        def start() -> Any:
            return pool.submit(throw, setup, next(blocks), min(left, BLOCK))

        running = deque(start() for _ in range(jobs))
        for finished in count(1):
            batch = running.popleft().result().part(0, left)
            left -= len(batch)
            if left == events and finished == _BLOCKS_WITHOUT_TRIGGER:
                raise ConfigError(
                    f"none of {finished * BLOCK:,} showers triggered. "
                    "Raise the energy, or lower the radius or the offset."
                )
            if left:
                running.append(start())
            if len(batch):
                yield batch
            if not left:
                return
