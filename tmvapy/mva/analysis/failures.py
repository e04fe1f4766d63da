"""Finds a failed input before a formula hides it: in TTree::Draw's arithmetic, log10(-99) is 0."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, reduce

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.marks import MARKS, SMALL_MARKS
from tmvapy.io.columns import Chunk
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.formulas.functions import Function
from tmvapy.io.formulas.syntax import Call, Constant, Name, Node, as_text, parse

#: By a formula for what is read, the values that tell of a failure.
type Failures = Mapping[str, tuple[float, ...]]

#: The value of a condition that holds.
HOLDS = (1.0,)

_CONDITIONS = {"<", ">", "<=", ">=", "==", "!=", "&&", "||", "!", "TMath::IsNaN", "TMath::Finite"}
_EXTREMES = {"Min$", "Max$", "MinIf$", "MaxIf$"}
#: Where these have no value, TTree::Draw makes one up: when the last argument compares so with 0.
_UNDEFINED = {"log": "<=", "log10": "<=", "sqrt": "<", "/": "=="}
_ZERO = Constant(0)


def guarded(formula: Formula, failures: Failures) -> Formula:
    """``formula``, made unusable wherever it reads one of ``failures``."""
    return GuardedFormula(formula, failures) if failures else formula


class GuardedFormula(Formula):
    def __init__(self, formula: Formula, failures: Failures) -> None:
        vars(self).update(vars(formula))
        self._failures = [
            (Formula(read, self._known_function), failures[read])
            for read in suspects(formula.text)
            if read in failures
        ]

    def _known_function(self, name: str, count: int) -> Function | None:
        return self._functions.get((name, count))

    def has_failed(self, chunk: Chunk) -> Array:
        has_failed = np.zeros(chunk.size, bool)
        for read, marks in self._failures:
            has_failed[rows_with(read_values(read, chunk), marks)] = True
        return has_failed

    def checked(self, chunk: Chunk) -> Array:
        return self._without_failed(super().checked(chunk), chunk)

    def as_input(self, chunk: Chunk) -> Array:
        values = super().as_input(chunk)
        return self._without_failed(values, chunk) if isinstance(self._root, Name) else values

    def _without_failed(self, values: Array, chunk: Chunk) -> Array:
        has_failed = self.has_failed(chunk)
        return np.where(has_failed, np.nan, values) if has_failed.any() else values


def read_values(read: Formula, chunk: Chunk) -> Array:
    """In float32, so that -99.9 is one number in every format."""
    column = chunk.columns.get(read.text)
    is_plain = isinstance(column, np.ndarray) and column.dtype.kind in "fiu"
    with np.errstate(over="ignore"):
        return np.asarray(column if is_plain else read(chunk), np.float32)


def rows_with(values: Array, marks: tuple[float, ...]) -> Array:
    """The rows of float32 ``values`` that hold one of ``marks``."""
    wanted = np.array(marks, np.float32)
    below, above = wanted[wanted < 0].max(initial=-np.inf), wanted[wanted > 0].min(initial=np.inf)
    (rows,) = np.nonzero((values <= below) | (values >= above))
    return rows[np.isin(values[rows], wanted)] if len(rows) else rows


@cache
def suspects(text: str) -> Failures:
    """All that could tell of a failed input of a formula.

    That is each column with the marks that it may hold, and each condition under which a logarithm,
    root or quotient has no value. What the formula itself tests is spared: ``E > 0 ? log10(E) : -5``
    reads ``E`` only where that is positive.
    """
    found: dict[str, tuple[float, ...]] = {}
    for node, marks in _suspects(parse(text), MARKS):
        read = re.sub(r"(?<=[0-9])\.0\]", "]", as_text(node))  # an index is a whole number
        found[read] = max(found.get(read, ()), marks, key=len)
    return found


def _suspects(node: Node, marks: tuple[float, ...]) -> Iterator[tuple[Node, tuple[float, ...]]]:
    if isinstance(node, Constant):
        return
    if isinstance(node, Name) or node.function in ("[]", *_EXTREMES):
        yield node, marks
        return
    function, arguments = node.function, node.arguments
    if function in _CONDITIONS or function == "Length$":
        return
    if function == "Alt$":
        yield from _suspects(arguments[0], marks)
    elif function == "Sum$":
        for element, own in _suspects(arguments[0], marks):
            if own != HOLDS:
                yield from ((Call(extreme, (element,)), own) for extreme in ("Min$", "Max$"))
    elif function == "?:":
        for comparison, side in zip(("!=", "=="), arguments[1:], strict=True):
            is_taken = Call(comparison, (arguments[0], _ZERO))
            yield from ((Call("*", (is_taken, read)), own) for read, own in _suspects(side, marks))
    elif function == "*":  # as in (E > 0)*E
        factors = list(_factors(node))
        conditions = [f for f in factors if isinstance(f, Call) and f.function in _CONDITIONS]
        for read, own in (found for factor in factors for found in _suspects(factor, marks)):
            yield reduce(lambda inner, outer: Call("*", (outer, inner)), conditions, read), own
    else:
        if function in _UNDEFINED and any(_suspects(arguments[-1], marks)):
            yield Call(_UNDEFINED[function], (arguments[-1], _ZERO)), HOLDS
        for argument in arguments:  # the small marks count only under a logarithm or a root
            is_bare = function in ("log", "log10", "sqrt") and _is_column(argument)
            yield from _suspects(argument, MARKS + SMALL_MARKS if is_bare else marks)


def _is_column(node: Node) -> bool:
    return isinstance(node, Name) or (isinstance(node, Call) and node.function == "[]")


def _factors(node: Node) -> Iterator[Node]:
    if isinstance(node, Call) and node.function == "*":
        for argument in node.arguments:
            yield from _factors(argument)
    else:
        yield node
