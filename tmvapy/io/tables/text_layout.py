"""What the first lines of a text table tell: its separator, header and decimal mark."""

import csv
import re
from collections.abc import Callable
from dataclasses import dataclass
from statistics import multimode

from tmvapy.core.errors import InputError

MISSING = ["", "na", "n/a", "#n/a", "null", "none", "nan"]
NUMBER = re.compile(r"[-+−]?(\d[\d.,]*|[.,]\d+)(e[-+]?\d+)?|[-+]?(nan|inf|infinity)", re.I)
#: A spreadsheet's #N/A or #DIV/0! starts an event, not a comment.
_COMMENT = r"\s*#(?!N/A|NV\b|[A-Z/0]+[!?]|#+[,;|\t])"
_COMMA_NUMBER = re.compile(r"[-+−]?\d*,\d+(e[-+]?\d+)?", re.I)
_MAYBE_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")
_UNIT = re.compile(r"deg|m?rad|[kcm]?m|n?s|[MGT]eV|p\.?e\.?|g/cm\^?2|\[\D+\]")
_LEAF_TYPES = dict(
    zip("FDBbSsIiLlGgOC", "f4 f8 i1 u1 i2 u2 i4 u4 i8 u8 i8 u8 ? U".split(), strict=True)  # noqa: SIM905
)
_LEAF = re.compile(rf"([A-Za-z_][\w.]*)(?:/([{''.join(_LEAF_TYPES)}]))?")

#: Stands for a line that has become part of the row above it, so that all keep their numbers.
_JOINED = "#\n"
_MAX_LINES = 1000
#: The text of a quoted cell, in which a quote is doubled.
_TEXT = r'(?:[^"]|"")*+'


@dataclass(frozen=True)
class Layout:
    separator: str
    names: list[str]
    #: The number of lines above the first event.
    head_lines: int
    #: Columns with words, and no number, in the first lines.
    text_columns: set[str]
    decimal_comma: bool
    #: The types that a header of TTree::ReadFile declares, as numpy names them.
    types: dict[str, str]

    @property
    def passed_over(self) -> re.Pattern[str]:
        """Matches a comment or a blank line, but not the tabs or blanks between empty cells."""
        gaps = len(self.names) - 1
        empty_row = r".*\t" if self.separator == "\t" else rf"[{self.separator}]{{{gaps}}}$"
        blank = rf"(?!{empty_row})\s*$" if gaps else r"\s*$"
        return re.compile(f"{_COMMENT}|{blank}")


def has_no_cell(line: str) -> bool:
    """Whether the line is blank, a comment, or a row of empty cells."""
    return bool(re.match(rf'[\s,;|"]*$|{_COMMENT}', line))


def find_layout(head: list[str]) -> Layout:
    """The layout under the first separator that gives a header as wide as most rows."""
    for separator in "\t;|, ":
        join_rows(lines := list(head), separator)
        rows = {i: _cells(line, separator) for i, line in enumerate(lines) if not has_no_cell(line)}
        width = max(multimode(map(len, rows.values())), default=0)
        if (width > 1 or separator == " ") and (header := _header(lines, rows, separator, width)):
            break
    else:
        raise InputError(
            "found no header line. The first row of a table must name its columns, "
            "and have as many fields as the rows below it. In R, write with quotes or with "
            " row.names=FALSE. A header for TTree::ReadFile must declare no arrays."
        )
    last, names, types = header
    names = [re.sub(r"\s*\n\s*", " ", name) for name in names]
    rows = {i: row for i, row in rows.items() if i > last and len(row) == width}
    columns = list(zip(*rows.values(), strict=True))
    numbers = [[cell for cell in column if _is_number(cell)] for column in columns]
    first = min(rows, default=last)
    if rows and not any(map(NUMBER.fullmatch, rows[first])):
        words = [
            c for c, numeric in zip(rows[first], numbers, strict=True) if numeric and _is_word(c)
        ]
        if any(map(_UNIT.fullmatch, words)):
            last, columns = first, [column[1:] for column in columns]
        elif words:
            raise InputError(
                f"line {first + 1}: '{words[0]}' stands above numbers. "
                "Start a title or a line of units with #, and write a missing value as NaN."
            )
    text_columns = {
        name
        for name, column, numeric in zip(names, columns, numbers, strict=False)
        if (types[name] == "U" if types else not numeric and any(map(_is_word, column)))
    }
    decimal_comma = _has_decimal_comma([cell for numeric in numbers for cell in numeric], separator)
    head_lines = last + 1 + lines[last].removesuffix("\n").count("\n")
    return Layout(separator, names, head_lines, text_columns, decimal_comma, types)


def _header(
    lines: list[str], rows: dict[int, list[str]], separator: str, width: int
) -> tuple[int, list[str], dict[str, str]] | None:
    """The index, names and any types of the header: R's, ROOT's, the first full row, or numpy's."""
    top, *below = rows or [0]
    if below and len(rows[top]) == width - 1:
        # R's write.table has no name for its first column, the quoted names of the rows.
        quoted = re.compile(rf'"[^"]*"([{separator}]|$)')
        if all(quoted.match(lines[i]) for i in rows):
            return top, ["", *rows[top]], {}
    types = _declared_types(lines[top]) if rows else {}
    if len(types) == width > 1 and any(map(NUMBER.fullmatch, rows[below[0]])):
        return top, list(types), types
    # A spreadsheet pads a title with empty cells.
    full = [i for i, row in rows.items() if len(row) == width and (width == 1 or any(row[1:]))]
    comments = [i for i in range(min(rows, default=0)) if re.match(_COMMENT, lines[i])]
    for index in [*full[:1], *reversed(comments)]:
        names = _cells(lines[index].lstrip("# "), separator)
        has_data = any(NUMBER.fullmatch(name) or name.lower() in MISSING[1:] for name in names)
        is_unsplit = len(names) == 1 and re.search("[;|,]", names[0])
        if len(names) == width and not has_data and not is_unsplit:
            return index, names, {}
    return None


def _declared_types(line: str) -> dict[str, str]:
    """The columns of a header like a/F:b/I. One without a type has that of the one before."""
    types, letter = {}, "F"
    for leaf in line.strip().split(":"):
        if not (match := _LEAF.fullmatch(leaf)):
            return {}
        letter = match[2] or letter
        types[match[1]] = _LEAF_TYPES[letter]
    return types


def _has_decimal_comma(numbers: list[str], separator: str) -> bool:
    """Whether a comma is a decimal mark beyond doubt, or a point may be a thousands mark."""
    if any(_COMMA_NUMBER.fullmatch(n) and not _MAYBE_THOUSANDS.fullmatch(n) for n in numbers):
        return True
    # Spreadsheets write semicolons in the countries where 1.234 is more than a thousand.
    pointed = [number for number in numbers if "." in number]
    return separator == ";" and bool(pointed) and all(map(_MAYBE_THOUSANDS.fullmatch, pointed))


def _cells(line: str, separator: str) -> list[str]:
    if separator == " ":
        line = " ".join(line.split())
    row = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in row]


def _is_number(cell: str) -> bool:
    """NaN is none, since programs write it for a missing word too."""
    return bool(NUMBER.fullmatch(cell)) and cell.lower() not in MISSING


def _is_word(cell: str) -> bool:
    return cell.lower() not in (*MISSING, "true", "false")


def join_rows(lines: list[str], separator: str, next_line: Callable[[], str] = str) -> None:
    """Moves the further lines of each row into its first, and leaves comments in their place.

    A row that goes on beyond ``lines`` takes more from ``next_line``. A quote that no later line
    closes as a spreadsheet would is left as it is.
    """
    gap = re.escape(separator)
    cell = rf'(?:"{_TEXT}"|(?!")[^{gap}]*+)'
    opens = re.compile(rf'(?:{cell}{gap})*+"(?P<text>{_TEXT})')
    goes_on = re.compile(_TEXT)
    closes = re.compile(rf'(?P<text>{_TEXT})"(?:{gap}(?P<rest>.*)|\n?)', re.S)

    def last_line(first: int) -> int:
        opening = opens.fullmatch(lines[first])
        for index in range(first + 1, first + _MAX_LINES):
            if not opening:
                return index - 1
            if index == len(lines):
                if not (line := next_line()):
                    break
                lines.append(line)
            if goes_on.fullmatch(lines[index]):
                continue
            closing = closes.fullmatch(lines[index])
            # A lone quote in two rows means "the same as above".
            if not closing or (opening["text"] == "\n" and closing["text"].endswith(separator)):
                break
            opening = opens.fullmatch(closing["rest"] or "")
        return first

    for first, line in enumerate(lines):
        if '"' in line and line.count('"') % 2 and not re.match(r"\s*#(?![A-Z#])", line):
            end = last_line(first) + 1
            lines[first:end] = ["".join(lines[first:end]), *[_JOINED] * (end - first - 1)]
