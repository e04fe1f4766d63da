"""The tree ``telconfig`` of mscw files, also of several that were merged or chained."""

from collections.abc import Iterator

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.io.source import Source

#: The branches of one array, each with a value per telescope.
type Config = dict[str, Array]

_BRANCHES = ("TelType", "TelX", "TelY", "TelZ", "MirrorArea", "FocalLength")


def read_configs(data: Source, tree: Source | None) -> list[Config]:
    """One for each file that the events of ``data`` come from. Empty unless all have one."""
    trees = [tree] if tree else _trees_of_chain(data)
    return [config for found in trees for config in _split(found)]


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
