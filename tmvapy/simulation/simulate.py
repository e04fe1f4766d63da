"""Throws showers until enough have triggered, and writes their images or an mscw file."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from typing import Any

from tmvapy.core import lineage, provenance
from tmvapy.core.errors import ConfigError
from tmvapy.core.files import PathLike
from tmvapy.io.eventdisplay.setups import mscw_setup
from tmvapy.io.images.files import ImageInput
from tmvapy.io.images.simulated import write_images
from tmvapy.io.root.writing import write_tree
from tmvapy.io.source import blaming
from tmvapy.reconstruction.origins import ImagePass
from tmvapy.reconstruction.table_file import read_tables
from tmvapy.showers.batch import Batch
from tmvapy.simulation.arrays import ARRAYS
from tmvapy.simulation.mscw import mscw_table, telconfig
from tmvapy.simulation.throwing import BLOCK, Setup, throw

_BLOCKS_WITHOUT_TRIGGER = 30


def write_showers(
    path: Path,
    setup: Setup,
    events: int,
    jobs: int,
    mscw: str | None,
    tables: PathLike | None,
    any_layout: bool,
) -> dict[str, Any]:
    """Writes the file of ``tmvapy.simulate``, and returns what was thrown."""
    array, observatory = setup.array, ARRAYS[setup.array]
    lookups = read_tables(Path(tables)) if tables else None
    thrown = setup.record(0)

    def noting_the_count(batches: Iterator[Batch]) -> Iterator[Batch]:
        for batch in batches:
            thrown["thrown"] = int(batch.events["eventNumber"][-1])
            yield batch

    batches = noting_the_count(triggered(setup, events, jobs))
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
