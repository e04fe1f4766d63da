"""How Eventdisplay made its events: its flavour, and the tree ``telconfig`` of one file or several."""

from collections.abc import Iterable, Iterator

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.lineage import Setup
from tmvapy.io.eventdisplay.flavours import Flavour
from tmvapy.io.source import Source

#: The branches of one array, each with a value per telescope.
type Config = dict[str, Array]

_BRANCHES = ("TelType", "TelX", "TelY", "TelZ", "MirrorArea", "FocalLength")

#: The meaning of the columns that ``convert`` makes of mscw files.
FLAT_FORMAT = 2


def read_configs(data: Source, tree: Source | None) -> list[Config]:
    """One for each file that the events of ``data`` come from. Empty unless all have one."""
    trees = [tree] if tree else _trees_of_chain(data)
    return [config for of_file in trees for config in _split(of_file)]


def _trees_of_chain(data: Source) -> list[Source]:
    if data.path or not data.files():
        return []
    from tmvapy.io.root.files import RootFile  # loads uproot

    tables = {path: RootFile(path).tables() for path in data.files()}
    with_events = [path for path, names in tables.items() if "data" in names]  # and not a friend
    if not all("telconfig" in tables[path] for path in with_events):
        return []
    return [RootFile(path, "telconfig") for path in with_events]


def _split(tree: Source) -> Iterator[Config]:
    """The array of each file in a merged tree telconfig."""
    # hadd puts the rows of each file after those of the last.
    names = [*_BRANCHES, *filter(tree.has, ("NTel", "TelID"))]
    chunks = [chunk.columns for chunk in tree.chunks(names)]
    rows = {name: np.concatenate([np.asarray(chunk[name]) for chunk in chunks]) for name in names}
    start, end = 0, len(rows["TelX"])
    while start < end:
        stop = start + (int(rows["NTel"][start]) if "NTel" in rows else 0)
        stop = stop if stop > start else end
        config = {name: values[start:stop] for name, values in rows.items()}
        yield {"TelID": np.arange(len(config["TelX"]))} | config
        start = stop


def listed(config: Config) -> list[list[float]]:
    """The type and place of each telescope."""
    columns = (config[name].tolist() for name in ("TelType", "TelX", "TelY", "TelZ"))
    return [
        [kind, *(round(value, 2) for value in place)] for kind, *place in zip(*columns, strict=True)
    ]


def are_alike(configs: list[Config]) -> bool:
    """Whether one of them serves for the events of all."""
    return all(
        np.array_equal(config[name], configs[0][name])
        for config in configs
        for name in ("TelID", *_BRANCHES)
    )


def mscw_setup(telescopes: Iterable[Iterable[float]] | None, is_cta: bool | None = None) -> Setup:
    """The setup of Eventdisplay's events, from each telescope's TelType, TelX, TelY and TelZ."""
    # What format 1 recorded of merged files lists each telescope several times.
    rows = list(dict.fromkeys((str(int(kind)), *place) for kind, *place in telescopes or ()))
    flavour = None if is_cta is None else "cta" if is_cta else "vts"
    known = {"program": "Eventdisplay", "flavour": flavour, "telescopes": rows or None}
    return Setup.model_validate(known)


def flavour_of_setup(setup: Setup) -> Flavour | None:
    """Where a setup does not record it, the types tell it: VERITAS numbers them by telescope."""
    if setup.flavour or setup.program != "Eventdisplay" or len(setup.telescopes or ()) < 2:
        return setup.flavour
    types = [kind for kind, *_ in setup.telescopes or ()]
    if len(set(types)) < len(types):
        return "cta"
    return "vts" if set(types) == {str(number + 1) for number in range(len(types))} else None
