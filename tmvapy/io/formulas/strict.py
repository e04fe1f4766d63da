"""The arithmetic of a chain's formulas, in which a missing value stays missing.

A value that is missing is NaN. So is one that cannot be computed, such as x/0 or log(0), and all
that is computed from it. macros/tmvapy/ChainFormula.h follows the same rules.
"""

from functools import reduce

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.io.columns import Chunk
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.formulas.functions import FUNCTIONS, Function

#: These give NaN for NaN by themselves, and no infinity for a finite argument.
_SAFE = ("+", "-", "*", "neg", "abs", "sq", "sin", "cos", "hypot")
#: In the place of those to which TTreeFormula gives a guard.
_UNGUARDED: dict[str, Function] = {
    "/": np.divide,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "log": np.log,
    "log10": np.log10,
    "asin": np.arcsin,
    "acos": np.arccos,
    "acosh": np.arccosh,
    "atanh": np.arctanh,
}


def _strict(function: Function) -> Function:
    def strict(*arguments: Array) -> Array:
        values = function(*arguments)
        is_known = reduce(np.logical_and, map(np.isfinite, arguments), np.isfinite(values))
        return values if is_known.all() else np.where(is_known, values, np.nan)

    return strict


def _logical(decisive: bool) -> Function:
    """One false side decides &&, and one true side decides ||, even if the other is missing."""

    def logical(a: Array, b: Array) -> Array:
        is_decided = (abs(a) > 0) | (abs(b) > 0) if decisive else (a == 0) | (b == 0)
        return np.where(is_decided, decisive, np.where(np.isnan(a + b), np.nan, not decisive))

    return logical


def _either(value: Array, stand_in: Array) -> Array:
    return np.where(np.isfinite(value), value, stand_in)


def _choice(condition: Array, if_true: Array, if_false: Array) -> Array:
    return np.where(np.isfinite(condition), np.where(condition != 0, if_true, if_false), np.nan)


_FUNCTIONS: dict[str, tuple[int, Function]] = {
    **{name: (count, _strict(_UNGUARDED.get(name, f))) for name, (count, f) in FUNCTIONS.items()},
    **{name: FUNCTIONS[name] for name in (*_SAFE, "TMath::Finite")},
    "TMath::IsNaN": (1, lambda x: ~np.isfinite(x)),
    "&&": (2, _logical(False)),
    "||": (2, _logical(True)),
    "?:": (3, _choice),
    "or": (2, _either),
    "Alt$": (2, _either),
}


class StrictFormula(Formula):
    """A formula of a chain. ``or(a, b)`` is a, or b where a is missing."""

    functions = _FUNCTIONS
    absence_spoils_all = False

    def checked(self, chunk: Chunk) -> Array:
        return self(chunk)

    @staticmethod
    def is_true(condition: Array) -> Array:
        return np.abs(condition) > 0

    @staticmethod
    def reduced(function: str, values: Array, event: Array, size: int) -> Array:
        """Skips the missing values, and is missing if none is left."""
        is_known = np.isfinite(values)
        if not is_known.all():
            values, event = values[is_known], event[is_known]
        is_left = np.bincount(event, minlength=size) > 0
        return np.where(is_left, Formula.reduced(function, values, event, size), np.nan)
