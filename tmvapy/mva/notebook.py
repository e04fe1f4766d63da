"""The HTML by which models and results show themselves in a notebook."""

import math
from collections.abc import Iterable, Sequence
from html import escape

import pandas as pd

#: A longer table is cut off.
MAX_ROWS = 60


def html_table(caption: str, headers: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """A table in which all text is escaped."""
    lines = [f"<table><caption>{escape(caption)}</caption>"]
    if headers:
        lines.append(_row("th", headers))
    lines += [_row("td", row) for row in rows[:MAX_ROWS]]
    if len(rows) > MAX_ROWS:
        lines.append(_row("td", [f"and {len(rows) - MAX_ROWS} more"]))
    # Jupyter would otherwise typeset what stands between the dollars of Sum$(a)/Length$(a).
    return '<div class="tex2jax_ignore mathjax_ignore">' + "\n".join(lines) + "</table></div>"


def html_frame(caption: str, table: pd.DataFrame) -> str:
    """The same of a DataFrame, with four digits, and a dash for a missing value."""

    def cell(value: object) -> object:
        if isinstance(value, float):
            return "-" if math.isnan(value) else f"{value:.4g}"
        return "-" if value is None else value

    rows = [list(map(cell, row)) for row in table.itertuples(index=False)]
    return html_table(caption, list(table), rows)


def _row(tag: str, cells: Iterable[object]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"
