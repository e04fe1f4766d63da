"""The operators and functions of TTree formulas, on float64 arrays.

The lower-case functions have TTreeFormula's guards: log10(0) is 0, x/0 is 0 and sqrt(-4) is 2.
Those of TMath have none.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array

type Function = Callable[..., Any]


def _guarded(function: Function, is_zero: Function) -> Function:
    return lambda x: np.where(is_zero(x), 0.0, function(x))


def _on_bits(function: Function) -> Function:
    def bits(x: Array) -> Array:
        return np.where(x < 0, x.astype(np.int64).astype(np.uint64), x.astype(np.uint64))

    return lambda a, b: np.where(np.isfinite(a + b), function(bits(a), bits(b)), np.nan)


def _round_half_away(x: Array) -> Array:
    whole = np.trunc(x)
    return whole + np.where(np.abs(x - whole) >= 0.5, np.sign(x), 0.0)


def _outside_unit(x: Array) -> Array:
    return np.abs(x) > 1


def _not_positive(x: Array) -> Array:
    return ~(x > 0)


_NO_ARGUMENT: dict[str, Function] = {
    "TMath::Pi": lambda: np.pi,
    "TMath::TwoPi": lambda: 2 * np.pi,
    "TMath::PiOver2": lambda: np.pi / 2,
    "TMath::E": lambda: np.e,
    "TMath::Ln10": lambda: np.log(10),
    "TMath::DegToRad": lambda: np.pi / 180,
    "TMath::RadToDeg": lambda: 180 / np.pi,
}

_ONE_ARGUMENT: dict[str, Function] = {
    "neg": np.negative,
    "!": lambda x: x == 0,
    "abs": np.abs,
    "fabs": np.abs,
    "sq": np.square,
    "sqrt": lambda x: np.sqrt(np.abs(x)),
    "exp": lambda x: np.where(x < -700, 0.0, np.exp(np.minimum(x, 700))),
    "log": _guarded(np.log, _not_positive),
    "log10": _guarded(np.log10, _not_positive),
    "log2": np.log2,
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "asin": _guarded(np.arcsin, _outside_unit),
    "acos": _guarded(np.arccos, _outside_unit),
    "atan": np.arctan,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": np.tanh,
    "asinh": np.arcsinh,
    "acosh": _guarded(np.arccosh, lambda x: x < 1),
    "atanh": _guarded(np.arctanh, _outside_unit),
    "sign": lambda x: np.where(x < 0, -1.0, 1.0),
    "int": lambda x: np.trunc(x) + 0.0,  # an integer has no negative zero
    "floor": np.floor,
    "ceil": np.ceil,
    "round": _round_half_away,
    "TMath::Abs": np.abs,
    "TMath::Sq": np.square,
    "TMath::Sqrt": np.sqrt,
    "TMath::Exp": np.exp,
    "TMath::Log": np.log,
    "TMath::Log10": np.log10,
    "TMath::Log2": np.log2,
    "TMath::Sin": np.sin,
    "TMath::Cos": np.cos,
    "TMath::Tan": np.tan,
    "TMath::ASin": np.arcsin,
    "TMath::ACos": np.arccos,
    "TMath::ATan": np.arctan,
    "TMath::SinH": np.sinh,
    "TMath::CosH": np.cosh,
    "TMath::TanH": np.tanh,
    "TMath::Floor": np.floor,
    "TMath::Ceil": np.ceil,
    "TMath::IsNaN": np.isnan,
    "TMath::Finite": np.isfinite,
}


def _atan2(y: Array, x: Array) -> Array:
    return np.where((x == 0) & (y == 0), 0.0, np.arctan2(y, x))


_TWO_ARGUMENTS: dict[str, Function] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": lambda a, b: np.where(b == 0, 0.0, a / b),
    "%": lambda a, b: np.fmod(np.trunc(a), np.trunc(b)) + 0.0,
    "^": np.power,
    "<": np.less,
    ">": np.greater,
    "<=": np.less_equal,
    ">=": np.greater_equal,
    "==": np.equal,
    "!=": np.not_equal,
    "&&": np.logical_and,
    "||": np.logical_or,
    "&": _on_bits(np.bitwise_and),
    "|": _on_bits(np.bitwise_or),
    "<<": _on_bits(np.left_shift),
    ">>": _on_bits(np.right_shift),
    "pow": np.power,
    "fmod": np.fmod,
    "hypot": np.hypot,
    "atan2": _atan2,
    "min": lambda a, b: np.where(b < a, b, a),
    "max": lambda a, b: np.where(a < b, b, a),
    "TMath::Power": np.power,
    "TMath::Hypot": np.hypot,
    "TMath::ATan2": _atan2,
    "TMath::Min": lambda a, b: np.where(a <= b, a, b),
    "TMath::Max": lambda a, b: np.where(a >= b, a, b),
    "TMath::Sign": np.copysign,
}

#: Name to (number of arguments, function).
FUNCTIONS: dict[str, tuple[int, Function]] = {
    **{name: (0, function) for name, function in _NO_ARGUMENT.items()},
    **{name: (1, function) for name, function in _ONE_ARGUMENT.items()},
    **{name: (2, function) for name, function in _TWO_ARGUMENTS.items()},
    "?:": (3, lambda condition, a, b: np.where(condition != 0, a, b)),
}
