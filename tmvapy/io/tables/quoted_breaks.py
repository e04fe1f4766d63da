"""Rows of a text table that span several lines, since a quoted cell holds a line break."""

import re
from collections.abc import Callable

#: Stands for a line that has become part of the row above it, so that all keep their numbers.
_JOINED = "#\n"
_MAX_LINES = 1000
#: The text of a quoted cell, in which a quote is doubled.
_TEXT = r'(?:[^"]|"")*+'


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
