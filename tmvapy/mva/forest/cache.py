"""The nodes of forests, kept on disk under the hash of the weight file's content."""

import os
import zipfile
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from tmvapy.core.errors import OutputError
from tmvapy.core.files import atomic
from tmvapy.mva.forest.trees import Nodes, unsupported
from tmvapy.mva.forest.weight_file import WeightFile

#: Raise it whenever read_nodes gives other arrays for the same file.
_VERSION = 2
_MAX_ENTRIES = 1000


def cached_nodes(file: WeightFile) -> Nodes:
    """The same as ``read_nodes``. A cache that is damaged or read-only only costs time."""
    if file.header.method != "BDT":
        raise unsupported(file, f"the method {file.header.method}")
    folder = Path(os.environ.get("TMVAPY_CACHE") or user_cache_path("tmvapy")) / "forests"
    entry = folder / f"{file.sha256}.v{_VERSION}.npz"
    with (
        suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile),
        entry.open("rb") as stream,
    ):
        stored = np.load(stream)
        return Nodes(**{field.name: stored[field.name] for field in fields(Nodes)})
    from tmvapy.mva.forest.reading import read_nodes  # loads numba

    nodes = read_nodes(file)
    with suppress(OutputError, OSError):
        with atomic(entry, tidy=False) as partial, partial.open("wb") as output:
            np.savez(output, **vars(nodes))
        if len(entries := list(folder.glob("*.npz"))) > _MAX_ENTRIES:
            for old in sorted(entries, key=os.path.getmtime)[: _MAX_ENTRIES // 10]:
                old.unlink()
    return nodes
