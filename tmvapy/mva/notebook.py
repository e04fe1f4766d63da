"""The HTML by which models and results show themselves in a notebook."""

from collections.abc import Iterable, Sequence
from html import escape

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


def _row(tag: str, cells: Iterable[object]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"
