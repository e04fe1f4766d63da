"""How results show themselves in a notebook."""

from html import escape

import pandas as pd


def html_table(title: str, table: pd.DataFrame) -> str:
    """A titled table in HTML, with all its text escaped."""
    body = table.to_html(index=False, escape=True, na_rep="-", float_format="{:.4g}".format)
    return f"<p><strong>{escape(title)}</strong></p>\n{body}"
