"""Sends blocks of 512 events through every tree at once, as sets of bits.

1. Each input is ranked among its variable's cuts. From the ranks comes, for every cut, the set
   of events that pass it.
2. A split divides the set of events at its node with two vector operations.
3. Leaves are numbered. Bit k of an event's leaf number is toggled by certain nodes on its way,
   so the events that have that bit are the XOR of those nodes' sets.
4. The leaf values are added in double precision and in tree order, as TMVA does.
"""

from typing import Any, NamedTuple

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.jit import compiled
from tmvapy.mva.forest.bits import (
    BLOCK,
    FAN,
    LOOKUPS,
    WORDS,
    add_choice,
    add_looked_up,
    both,
    count_passed,
    load,
    nothing,
    spell_numbers,
    store,
    toggle,
)
from tmvapy.mva.forest.trees import LEAF, Trees

_MAX_BITS = 16
MAX_LEAVES = 1 << _MAX_BITS


class Program(NamedTuple):
    """A forest as the kernel runs it. Each ``*_start`` array bounds the parts of the next."""

    #: Per variable, its distinct cuts are numbered in order, and one more number is spare.
    cut_start: Array
    #: Per variable, the levels of a search tree, and per level its rows of FAN cuts. The last
    #: level has all cuts, and each other has the last cut of each row of the next. NaN pads them.
    level_start: Array
    row_start: Array
    cut_rows: Array
    #: Per tree and split: the slot of the set that it divides, and the number of its cut.
    #: Slot 0 holds all events, and split s fills slots 2s + 1 (below) and 2s + 2 (above).
    split_start: Array
    split_slot: Array
    split_cut: Array
    #: Per tree, the bits of its leaf numbers, and per bit, the slots that toggle it.
    bit_start: Array
    toggle_start: Array
    toggle_slot: Array
    #: Per tree, its values by leaf number.
    leaf_start: Array
    leaf_value: Array


def compile_trees(trees: Trees, variables: int) -> Program:
    tree = trees.tree_of_node
    (splits,) = np.nonzero(trees.variable != LEAF)
    (leaves,) = np.nonzero(trees.variable == LEAF)
    count = len(trees.roots)

    variable, cut = trees.variable[splits], trees.cut[splits]
    split_cut = np.empty(len(splits), np.uint32)
    levels, cut_start = [], [0]
    by_variable = np.argsort(variable.astype(np.min_scalar_type(variables)), kind="stable")
    for chosen in np.split(by_variable, _starts(np.bincount(variable, minlength=variables))[1:-1]):
        distinct, rank = np.unique(cut[chosen], return_inverse=True)
        split_cut[chosen] = cut_start[-1] + rank
        cut_start.append(cut_start[-1] + len(distinct) + 1)
        levels.append(_search_tree(distinct))
    all_levels = [level for of_variable in levels for level in of_variable]
    cut_rows = _aligned(sum(map(len, all_levels)), FAN, np.float32)
    np.concatenate(all_levels, out=cut_rows)

    split_start = _starts(np.bincount(tree[splits], minlength=count))
    within = np.arange(len(splits)) - split_start[tree[splits]]
    slot = np.zeros(len(tree), np.uint32)
    slot[trees.below[splits]] = 2 * within + 1
    slot[trees.above[splits]] = 2 * within + 2

    # A tree with just two leaf values, as in AdaBoost, needs only the numbers 0 and 1.
    first_leaf = _starts(np.bincount(tree[leaves], minlength=count))[:-1]
    value, leaf_tree = trees.value[leaves], tree[leaves]
    differs = value != value[first_leaf][leaf_tree]
    other = value[first_leaf]
    other[leaf_tree[differs]] = value[differs]
    many = np.bincount(leaf_tree, differs & (value != other[leaf_tree]), count) > 0
    number = np.where(many[leaf_tree], np.arange(len(leaves)) - first_leaf[leaf_tree], differs)
    highest = np.maximum.reduceat(number, first_leaf)
    leaf_start = _starts(highest + 1)
    leaf_value = np.zeros(leaf_start[-1])
    leaf_value[leaf_start[leaf_tree] + number] = value

    # A node carries the number of the first leaf under it. So its first daughter has the same,
    # and the second toggles the bits that differ.
    carried = np.repeat(number, np.diff(leaves, prepend=-1))
    second = np.maximum(trees.below, trees.above)[splits]
    change = carried[splits] ^ carried[second]
    bit_start = _starts(np.frexp(highest)[1])
    bit, split = np.nonzero(change >> np.arange(int(highest.max()).bit_length())[:, None] & 1)
    toggled = bit_start[tree[splits[split]]] + bit
    return Program(
        np.array(cut_start, np.int64),
        _starts(np.array([len(of_variable) for of_variable in levels])),
        _starts(np.array([len(level) for level in all_levels])),
        cut_rows,
        split_start,
        slot[splits],
        split_cut,
        bit_start,
        _starts(np.bincount(toggled, minlength=bit_start[-1])),
        slot[second[split[np.argsort(toggled, kind="stable")]]],
        leaf_start,
        leaf_value,
    )


def _search_tree(cuts: Array) -> list[Array]:
    """The levels over these sorted cuts, from the single row at the top. Each ends in a NaN."""
    level = np.full((len(cuts) // FAN + 1, FAN), np.nan, np.float32)
    level.reshape(-1)[: len(cuts)] = cuts
    return [level] if len(level) == 1 else [*_search_tree(level[:-1, -1]), level]


def _starts(counts: Array) -> Array:
    return np.concatenate([[0], np.cumsum(counts)]).astype(np.int64)


def sum_leaves(program: Program, inputs: Array, rows: int) -> Array:
    """``[row, event]``: the sum of the leaves reached in the trees t with t % rows == row.

    ``inputs`` is float32 ``[variable, event]``. A NaN passes no cut.
    """
    ranks = np.diff(program.cut_start)
    if len(inputs) != len(ranks):
        raise ValueError(f"the forest takes {len(ranks)} inputs, not {len(inputs)}")
    sums = np.empty((rows, inputs.shape[1]))
    table_rows = int((np.minimum(ranks, BLOCK) + 1).sum())
    slots = 2 * int(np.diff(program.split_start).max()) + 1 + _MAX_BITS
    _run(
        program,
        np.require(inputs, np.float32, ["C", "W"]),
        sums,
        _aligned(table_rows, WORDS, np.uint64),
        _aligned(slots, WORDS, np.uint64),
        _aligned(rows, BLOCK, np.float64),
        _aligned(1, BLOCK, np.uint16)[0],
    )
    return sums


def _aligned(rows: int, columns: int, dtype: Any) -> Array:
    """An array that starts on a cache line."""
    memory = np.empty(rows * columns + 64, dtype)
    skip = -memory.ctypes.data % 64 // memory.itemsize
    return memory[skip : skip + rows * columns].reshape(rows, columns)


# Indices are unsigned wherever speed counts: numba tests a signed one for being negative.
_u = np.uint64


@compiled()
def _run(
    p: Program, inputs: Array, sums: Array, table: Array, sets: Array, totals: Array, leaf: Array
) -> None:
    row_of_cut = np.empty(p.cut_start[-1], np.uint32)
    rank = np.empty(BLOCK, np.uint32)
    spare = len(sets) - _MAX_BITS
    sets[0, :] = ~_u(0)
    for start in range(0, inputs.shape[1], BLOCK):
        size = min(BLOCK, inputs.shape[1] - start)

        rows = 0
        for variable in range(len(inputs)):
            used = row_of_cut[p.cut_start[variable] : p.cut_start[variable + 1]]
            if len(used) > 1:
                levels = p.row_start[p.level_start[variable] : p.level_start[variable + 1]]
                _rank(inputs[variable, start : start + size], p.cut_rows, levels, rank)
                rows = _fill_table(rank[:size], used, table, rows)

        totals[:] = 0.0
        for tree in range(len(p.split_start) - 1):
            daughter = 1
            for split in range(_u(p.split_start[tree]), _u(p.split_start[tree + 1])):
                here = load(sets, p.split_slot[split])
                above = both(here, load(table, row_of_cut[p.split_cut[split]]))
                store(sets, daughter, toggle(here, above))
                store(sets, daughter + 1, above)
                daughter += 2

            total, first = totals[tree % len(totals)], _u(p.leaf_start[tree])
            bits = p.bit_start[tree + 1] - p.bit_start[tree]
            for bit in range(bits):
                have_bit = nothing()
                at = p.bit_start[tree] + bit
                for i in range(_u(p.toggle_start[at]), _u(p.toggle_start[at + 1])):
                    have_bit = toggle(have_bit, load(sets, p.toggle_slot[i]))
                store(sets, spare + bit, have_bit)
            if bits == 1:
                add_choice(total, sets, spare, p.leaf_value[first + _u(1)], p.leaf_value[first])
            else:
                spell_numbers(leaf, sets, spare, bits)
                for event in range(0, BLOCK, LOOKUPS):
                    add_looked_up(total, event, p.leaf_value, first, leaf)

        for row in range(len(totals)):
            for event in range(size):
                sums[row, _u(start + event)] = totals[row, event]


@compiled()
def _rank(values: Array, cut_rows: Array, levels: Array, rank: Array) -> None:
    """The number of cuts that each value passes. ``levels`` has the first row of each level."""
    rank[:] = 0
    for first in levels:
        for event in range(len(values)):
            row = rank[event]
            rank[event] = FAN * row + count_passed(cut_rows, first + row, values[event])


@compiled()
def _fill_table(rank: Array, row_of_cut: Array, table: Array, first: int) -> int:
    """Points each cut to a row that holds the events passing it. Returns the next free row.

    Cuts with no event between them share a row, which keeps the table within the cache.
    """
    row_of_cut[:] = 0
    for event in range(len(rank)):
        row_of_cut[rank[event]] = 1
    last = first
    for cut in range(len(row_of_cut)):
        last += row_of_cut[cut]
        row_of_cut[cut] = last
    for row in range(first, last + 1):
        store(table, row, nothing())
    for event in range(len(rank)):
        table[_u(row_of_cut[rank[event]] - 1), event >> 6] |= _u(1) << _u(event & 63)
    passing = nothing()
    for row in range(last - 1, first - 1, -1):
        passing = toggle(passing, load(table, row))
        store(table, row, passing)
    return last + 1


@compiled()
def exp(values: Array) -> Array:
    """The C library's exp, as in TMVA. numpy's own can differ in the last bit."""
    return np.exp(values)
