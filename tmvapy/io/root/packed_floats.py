"""Branches of Double32_t and Float16_t, unpacked as ROOT does it.

uproot takes the length of an array for its range, and rounds in another way.
"""

import math
import re
from typing import Any

import awkward as ak
import numpy as np
import uproot

#: The types by the class of a leaf, and by the code of a member of a class.
_LEAF_TYPES = {"TLeafD32": np.float64, "TLeafF16": np.float32}
_MEMBER_TYPES = {uproot.const.kDouble32: np.float64, uproot.const.kFloat16: np.float32}
_MULTIPLES_OF_PI = {"2pi": 2, "2*pi": 2, "twopi": 2, "pi/2": 0.5, "pi/4": 0.25, "pi": 1}


def packed_type(branch: Any) -> Any:
    """The numpy type that a branch unpacks to, or None if it holds no packed floats."""
    leaf, *others = branch.member("fLeaves")
    if others:
        return None
    if leaf.classname == "TLeafElement" and 0 < leaf.member("fType") < 3 * uproot.const.kOffsetL:
        # The codes of arrays and of pointers lie one and two such steps higher.
        return _MEMBER_TYPES.get(leaf.member("fType") % uproot.const.kOffsetL)
    return _LEAF_TYPES.get(leaf.classname)


def unpack(branch: Any, start: int, stop: int) -> ak.Array:
    """The values of the entries from ``start`` to before ``stop``."""
    (leaf,), dtype = branch.member("fLeaves"), packed_type(branch)
    title, is_member = leaf.member("fTitle"), leaf.classname == "TLeafElement"
    shape = tuple(map(int, re.findall(r"\[(\d+)\]", title)))
    if not shape and leaf.member("fLen") > 1:
        shape = (leaf.member("fLen"),)
    brackets = re.findall(r"\[(.*?)\]", branch.streamer.title if is_member else title)
    low, high, bits = _range(brackets[:2] if is_member else brackets)

    if low < high:
        stored = uproot.AsDtype(np.dtype((">u4", shape)))
    elif bits < 15:
        stored = uproot.AsDouble32(0, 0, bits, shape)
    elif dtype is np.float32:
        stored = uproot.AsDouble32(0, 0, 12, shape)
    else:
        stored = uproot.AsDtype(np.dtype((">f4", shape)))
    if leaf.member("fLeafCount") is not None:
        # One byte before each entry tells whether a pointer is set.
        is_pointer = is_member and leaf.member("fType") > uproot.const.kOffsetP
        stored = uproot.AsJagged(stored, header_bytes=int(is_pointer))
    values = branch.array(stored, entry_start=start, entry_stop=stop)
    if low < high:
        steps = min(2**bits, 2**32 - 1)
        values = values / (steps / (high - low)) + low
    return ak.values_astype(values, dtype)


def _range(brackets: list[str]) -> tuple[float, float, int]:
    """The limits and the number of bits, from the first of ``brackets`` that is no length."""
    low, high, *rest = next((text for text in brackets if "," in text), "0,0").split(",")
    bits = int(_number(rest[0])) if rest else 32
    return _number(low), _number(high), bits if 2 <= bits <= 32 else 32


def _number(text: str) -> float:
    """As ROOT reads it: a few multiples of pi, else the number that it starts with, else 0."""
    text = text.lower().replace(" ", "")
    for name, multiple in _MULTIPLES_OF_PI.items():
        if name in text:
            return -multiple * math.pi if "-" in text else multiple * math.pi
    number = re.match(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", text)
    return float(number[0]) if number else 0.0
