"""The HTML of a page: its tables, and the template that takes them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from tmvapy.figures.bands import grid_labels
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.storage.forest_records import ForestRecord
from tmvapy.mva.storage.manifest import Manifest


@dataclass(frozen=True)
class Table:
    title: str
    headers: list[str]
    #: Each cell is its text, and the band that it links to or None.
    rows: list[list[tuple[str, ForestRecord | None]]]


def of_frame(title: str, frame: Any) -> Table:
    def text(value: object) -> str:
        if value is None or isinstance(value, float):
            return "–" if value is None or np.isnan(value) else f"{value:.4g}"
        return str(value)

    rows = [[(text(value), None) for value in row] for row in frame.itertuples(index=False)]
    return Table(title, [name.replace("_", " ") for name in frame], rows)  # type: ignore[arg-type]


def of_rows(title: str, headers: list[str], rows: list[list[str]]) -> Table:
    return Table(title, headers, [[(cell, None) for cell in row] for row in rows])


def thesis_tables(manifest: Manifest) -> list[Table]:
    def counts(band: ForestRecord) -> str:
        return f"{band.counts.signal_train / 1000:.3g} / {band.counts.background_train / 1000:.3g}"

    def errors(band: ForestRecord) -> str:
        assert band.performance
        samples = band.performance.train, band.performance.test
        return " / ".join(
            f"{np.mean(s.tree_errors) if s.tree_errors else s.forest_error:.3f}" for s in samples
        )

    def cuts(band: ForestRecord) -> str:
        assert band.performance
        cut = band.performance.cuts[DEFAULT_CUT]
        return f"{cut.threshold:+.3f} ({cut.gamma_efficiency:.0%}, {cut.background_efficiency:.1%})"

    return [
        _by_band(
            "Training events in thousands, signal / background (the thesis' Table 2.1)",
            manifest,
            counts,
        ),
        _by_band(
            "Misclassified share, mean over the trees, train / test (its Table 2.2)",
            manifest,
            errors,
        ),
        _by_band("Cut on ζ (gammas kept, background kept)", manifest, cuts),
    ]


def _by_band(title: str, manifest: Manifest, text: Callable[[ForestRecord], str]) -> Table:
    rows, columns = grid_labels(manifest)
    cells = [(text(band), band) if band.performance else ("–", None) for band in manifest.bands]
    names, width = manifest.grid.expressions, len(columns)
    corner = " \\ ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
    return Table(
        title,
        [corner, *columns],
        [[(name, None), *cells[i * width : (i + 1) * width]] for i, name in enumerate(rows)],
    )


def render(template: str, **values: Any) -> str:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    return environment.get_template(template).render(**values)
