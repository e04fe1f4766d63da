"""Branches of numbers in many baskets, against the values that ROOT was given."""

import numpy as np
import pytest

from tmvapy.io.columns import Ragged, joined
from tmvapy.io.root.files import RootFile

ENTRIES = 700


def as_lists(column):
    if not isinstance(column, Ragged):
        return column.tolist()
    values = as_lists(column.values)
    return [values[a : a + n] for a, n in zip(column.starts, column.counts, strict=True)]


@pytest.fixture(scope="module", params=["closed", "with baskets left in the tree"])
def written(request, ROOT, tmp_path_factory):
    """A file whose branches each have baskets of another length, and the entries of each."""
    path, random = tmp_path_factory.mktemp("baskets") / "events.root", np.random.default_rng(0)
    leaves = {
        "n": ("n/I", np.zeros(1, "i4")),
        "flag": ("flag/O", np.zeros(1, bool)),
        "mask": ("mask/l", np.zeros(1, "u8")),
        "fixed": ("fixed[4]/F", np.zeros(4, "f4")),
        "matrix": ("matrix[2][3]/S", np.zeros((2, 3), "i2")),
        "list": ("list[n]/D", np.zeros(5)),
        "pairs": ("pairs[n][2]/F", np.zeros((5, 2), "f4")),
    }
    expected = {name: [] for name in (*leaves, "vector")}
    with ROOT.TFile(str(path), "recreate"):
        tree, vector = ROOT.TTree("events", ""), ROOT.std.vector["float"]()
        for name, (leaf, buffer) in leaves.items():
            tree.Branch(name, buffer, leaf, 500)
        tree.Branch("vector", vector, 700)
        for _ in range(ENTRIES):
            count = int(random.integers(6))
            for name, (leaf, buffer) in leaves.items():
                buffer[...] = count if name == "n" else random.integers(4, size=buffer.shape)
                used = buffer[:count] if "[n]" in leaf else buffer
                expected[name].append(used.tolist() if "[" in leaf else used.item())
            expected["vector"].append(random.integers(99, size=count).tolist())
            vector.clear()
            for value in expected["vector"][-1]:
                vector.push_back(value)
            tree.Fill()
        assert tree.GetBranch("list").GetWriteBasket() > 10
        if request.param == "closed":
            tree.Write()
        else:
            tree.AutoSave("SaveSelf")
    return path, expected


@pytest.mark.parametrize("size", [1, 37, 256, ENTRIES, 10_000])
def test_chunks_of_any_size_hold_the_entries(written, size):
    path, expected = written
    chunks = list(RootFile(path).chunks(list(expected), size))
    assert [chunk.start for chunk in chunks] == list(range(0, ENTRIES, size))
    for name, entries in expected.items():
        assert [len(chunk.columns[name]) for chunk in chunks] == [chunk.size for chunk in chunks]
        assert as_lists(joined([chunk.columns[name] for chunk in chunks])) == entries
