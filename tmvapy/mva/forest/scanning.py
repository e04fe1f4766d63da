"""One pass over the bytes of a BDT's ``<Weights>``, which are nearly all of its file.

It knows as much of XML as a forest can hold: elements, attributes in any order and either kind
of quotes, blanks, comments and processing instructions. It stops at anything else.
"""

import re
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.jit import compiled

MAX_DEPTH = 1000
#: The attributes that are read, each into its column. All others are passed over.
COLUMNS = "pos IVar Cut cType nType res purity NCoef nS nB boostWeight".split()  # noqa: SIM905
#: A Fisher split's attribute fC<k> counts as this column plus k.
FISHER = len(COLUMNS)
_POSITION = COLUMNS.index("pos")
#: The elements by their level. Any deeper one is a Node too.
_TAGS = ("MethodSetup", "Weights", "BinaryTree", "Node")
_DOCUMENT, _WEIGHTS, _TREE, _NODE = range(4)
#: No tree or node that has all its attributes is shorter.
_MIN_ELEMENT_BYTES = 24
_MIN_ATTRIBUTE_BYTES = len(' nS=""')


class Stop(IntEnum):
    """Why a scan has ended."""

    COMPLETE = 0
    NOT_XML = 1
    WRONG_TAG = 2
    TOO_DEEP = 3
    TOO_FEW_ATTRIBUTES = 4
    MORE_AFTER_WEIGHTS = 5


class Scan(NamedTuple):
    """The trees and nodes, with a row for each in the order of the file."""

    stop: Stop
    #: The byte at which it stopped.
    offset: int
    #: The row of the element around it, or -1 for a tree.
    parent: Array
    #: Bit k tells whether it has the attribute of column k.
    present: Array
    #: Float32 ``[row, column]``. For ``pos`` it is the code of the letter.
    numbers: Array
    #: The row, column, first byte and end of each value that is left to Python's ``float``.
    rest: Array


def scan_weights(content: bytes, start: int) -> Scan:
    """Scans from the ``<Weights>`` at byte ``start`` to the end of the file."""
    capacity = len(content) // _MIN_ELEMENT_BYTES + 1
    parent, present = np.empty(capacity, np.int32), np.empty(capacity, np.int32)
    numbers = np.empty((capacity, len(COLUMNS)), np.float32)
    rest = np.empty((len(content) // _MIN_ATTRIBUTE_BYTES, 4), np.int32)
    open_rows = np.full(_NODE + MAX_DEPTH + 1, -1, np.int32)
    text = np.frombuffer(content, np.uint8)
    stop, offset, rows, rest_size = _scan(text, start, open_rows, parent, present, numbers, rest)
    return Scan(Stop(stop), offset, parent[:rows], present[:rows], numbers[:rows], rest[:rest_size])


def _key(name: str) -> int:
    """The number that ``_name`` gives for this name."""
    key = 0
    for letter in name.encode():
        key = (key * _KEY_FACTOR + letter) % 2**64
    return key


def _byte_table(pattern: str) -> Array:
    return np.array([re.fullmatch(pattern, chr(code)) is not None for code in range(256)])


_KEY_FACTOR = 0x100000001B3
_TAG_KEYS = np.array([_key(tag) for tag in _TAGS], np.uint64)
_COLUMN_KEYS = np.array([_key(name) for name in COLUMNS], np.uint64)
_IS_BLANK = _byte_table(r"[ \t\r\n]")
_IS_DIGIT = _byte_table("[0-9]")
_BEGINS_NAME = _byte_table("[A-Za-z_]")
_IS_IN_NAME = _byte_table("[A-Za-z0-9_:.-]")
_IS_IN_VALUE = _byte_table(r"[^<\x00-\x08\x0b\x0c\x0e-\x1f]")
_MAX_POWER = 99
_POWERS_OF_TEN = np.array([float(f"1e{power}") for power in range(-_MAX_POWER, _MAX_POWER + 1)])
_OPEN, _CLOSE, _SLASH, _EQUALS, _QUOTE, _APOSTROPHE, _BANG, _QUESTION = b"<>/=\"'!?"
_PLUS, _MINUS, _POINT, _ZERO, _SMALL_E, _CAPITAL_E, _SMALL_F, _CAPITAL_C = b"+-.0eEfC"
_EACH_BYTE = 0x0101010101010101

#: These functions make no array. Counting the references to theirs would take a third of the time.
_scanning = compiled(_nrt=False, forceinline=True)


@_scanning
def _scan(
    text: Array,
    at: int,
    open_rows: Array,
    parent: Array,
    present: Array,
    numbers: Array,
    rest: Array,
) -> tuple[int, int, int, int]:
    """Fills the arrays of a Scan. Returns why and where it stopped, and how much it has filled."""
    level, row, rest_size, start = _DOCUMENT, 0, 0, at
    while True:
        at = _next_tag(text, at)
        if _byte(text, at) != _OPEN:
            stop = Stop.COMPLETE if at == len(text) and level < _DOCUMENT else Stop.NOT_XML
            break
        is_end_tag = _byte(text, at + 1) == _SLASH
        key, after_name = _name(text, at + 2 if is_end_tag else at + 1)
        if level < _DOCUMENT or after_name >= len(text):
            stop, at = Stop.NOT_XML, after_name
            break
        if not is_end_tag and level == _DOCUMENT and at != start:
            stop = Stop.MORE_AFTER_WEIGHTS
            break
        if key != _TAG_KEYS[min(level if is_end_tag else level + 1, _NODE)]:
            stop = Stop.WRONG_TAG
            break

        if is_end_tag:
            at, level = _after_blanks(text, after_name), level - 1
        elif level + 1 == len(open_rows):
            stop = Stop.TOO_DEEP
            break
        elif row == len(parent):
            stop = Stop.TOO_FEW_ATTRIBUTES
            break
        else:
            at, present[row], rest_size = _attributes(
                text, after_name, row, numbers, rest, rest_size
            )
            if level >= _WEIGHTS:
                parent[row], open_rows[level + 1] = open_rows[level], row
                row += 1
            if _byte(text, at) == _SLASH:
                at += 1
            else:
                level += 1
        if _byte(text, at) != _CLOSE:
            stop = Stop.NOT_XML
            break
        at += 1
    return stop.value, at, row, rest_size


@_scanning
def _attributes(
    text: Array, at: int, row: int, numbers: Array, rest: Array, rest_size: int
) -> tuple[int, int, int]:
    """Reads attributes into ``row``. Returns their end, their bits, and the new size of ``rest``.

    A faulty attribute ends them at a byte that cannot end a tag.
    """
    present = 0
    while True:
        name = _after_blanks(text, at)
        key, after_name = _name(text, name)
        if name == at or not _BEGINS_NAME[_byte(text, name)]:
            return name, present, rest_size
        equals = _after_blanks(text, after_name)
        opening = _after_blanks(text, equals + 1)
        quote = _byte(text, opening)
        if _byte(text, equals) != _EQUALS or (quote != _QUOTE and quote != _APOSTROPHE):
            return name, present, rest_size

        first = opening + 1
        column, number, end = _column(key), np.float32(np.nan), first
        if column == _POSITION:
            if _IS_IN_NAME[_byte(text, first)]:
                number, end = np.float32(_byte(text, first)), first + 1
        elif column >= 0:
            number, end = _decimal(text, first)
        is_converted = _byte(text, end) == quote and not np.isnan(number)
        while _byte(text, end) != quote:
            if not _IS_IN_VALUE[_byte(text, end)]:
                return name, present, rest_size
            end += 1

        if column >= 0:
            if present & 1 << column:
                return name, present, rest_size
            present |= 1 << column
            numbers[row, column] = number
        else:
            column = _fisher_column(text, name, after_name)
        if column >= 0 and not is_converted:
            for place, item in enumerate((row, column, first, end)):
                rest[rest_size, place] = item
            rest_size += 1
        at = end + 1


@_scanning
def _column(key: int) -> int:
    for column in range(len(_COLUMN_KEYS)):
        if key == _COLUMN_KEYS[column]:
            return column
    return -1


@_scanning
def _fisher_column(text: Array, name: int, end: int) -> int:
    """The column of the attribute fC0, fC1 and so on, or -1 for any other name."""
    if _byte(text, name) != _SMALL_F or _byte(text, name + 1) != _CAPITAL_C or end - name > 9:
        return -1
    index, _, after_digits = _digits(text, name + 2, 0)
    return FISHER + index if name + 2 < after_digits == end else -1


@_scanning
def _decimal(text: Array, at: int) -> tuple[np.float32, int]:
    """The decimal number at ``at`` and its end. It is NaN unless it surely equals TMVA's.

    TMVA rounds to double precision, and that to single. The product here is good to 2⁻⁵¹. So it
    gives the same, unless it lies next to the middle between two single-precision numbers.
    """
    is_negative = _byte(text, at) == _MINUS
    first = at + 1 if is_negative else at
    mantissa, power, at = _digits(text, first, 0)
    is_number = at > first
    if _byte(text, at) == _POINT:
        mantissa, dropped, end = _digits(text, at + 1, mantissa)
        power, at = power - (end - at - 1 - dropped), end
    if _byte(text, at) == _SMALL_E or _byte(text, at) == _CAPITAL_E:
        sign = _byte(text, at + 1)
        first = at + 2 if sign in (_MINUS, _PLUS) else at + 1
        exponent, _, at = _digits(text, first, 0)
        power += -exponent if sign == _MINUS else exponent
        is_number &= at > first
    if not is_number or abs(power) > _MAX_POWER:
        return np.float32(np.nan), at
    value = mantissa * _POWERS_OF_TEN[np.uint64(power + _MAX_POWER)]
    low, high = np.float32(value * (1 - 2.0**-48)), np.float32(value * (1 + 2.0**-48))
    if low != high:
        return np.float32(np.nan), at
    return -low if is_negative else low, at


@_scanning
def _digits(text: Array, at: int, number: int) -> tuple[int, int, int]:
    """``number`` with the digits at ``at`` appended, how many did not fit, and their end."""
    while number < 10**10:
        eight = _eight_digits(text, at)
        if eight < 0:
            break
        number, at = number * 10**8 + eight, at + 8
    dropped = 0
    while _IS_DIGIT[_byte(text, at)]:
        if number < 10**17:
            number = 10 * number + (_byte(text, at) - _ZERO)
        else:
            dropped += 1
        at += 1
    return number, dropped, at


@_scanning
def _eight_digits(text: Array, at: int) -> int:
    """The number that the next eight bytes spell, or -1. It works on all of them as one word."""
    if at + 8 > len(text):
        return -1
    word = 0
    for place in range(8):
        word |= np.int64(text[np.uint64(at + place)]) << 8 * place  # type: ignore[assignment]
    word ^= _ZERO * _EACH_BYTE
    if word & ~(15 * _EACH_BYTE) or (word + 6 * _EACH_BYTE) & (16 * _EACH_BYTE):  # one is over 9
        return -1
    pairs = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF
    fours = (pairs * 100 + (pairs >> 16)) & 0x0000FFFF0000FFFF
    return (fours & 0xFFFF) * 10_000 + (fours >> 32)


@_scanning
def _name(text: Array, at: int) -> tuple[int, int]:
    """A 64-bit hash of the name at ``at``, and its end."""
    key = np.uint64(0)
    while _IS_IN_NAME[_byte(text, at)]:
        key = key * np.uint64(_KEY_FACTOR) + np.uint64(_byte(text, at))
        at += 1
    return key, at  # type: ignore[return-value]


@_scanning
def _next_tag(text: Array, at: int) -> int:
    """The first byte from ``at`` on that is in no blank, comment or processing instruction."""
    while True:
        at = _after_blanks(text, at)
        if _byte(text, at) != _OPEN:
            return at
        if _byte(text, at + 1) == _QUESTION:
            at = _after_closing(text, at + 2, _QUESTION, _CLOSE)
        elif _byte(text, at + 1) == _BANG and _byte(text, at + 2) == _byte(text, at + 3) == _MINUS:
            end = _after_closing(text, at + 4, _MINUS, _MINUS)
            if _byte(text, end) != _CLOSE:
                return at + 1
            at = end + 1
        else:
            return at


@_scanning
def _after_closing(text: Array, at: int, first: int, second: int) -> int:
    """The byte after the next pair of these two. It is beyond the end if there is none."""
    while at < len(text) and (_byte(text, at) != first or _byte(text, at + 1) != second):
        at += 1
    return at + 2


@_scanning
def _after_blanks(text: Array, at: int) -> int:
    while _IS_BLANK[_byte(text, at)]:
        at += 1
    return at


@_scanning
def _byte(text: Array, at: int) -> int:
    """The byte at ``at``, or 0 beyond the end. Nothing in XML goes on over a 0."""
    return text[np.uint64(at)] if at < len(text) else np.uint8(0)  # type: ignore[return-value]
