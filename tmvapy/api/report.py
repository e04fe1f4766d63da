"""``tmvapy.report``."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tmvapy.core.arguments import as_list
from tmvapy.core.errors import OutputError, check_all
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike, write_text
from tmvapy.core.outputs import guard_output, marked
from tmvapy.core.provenance import PAGE_MARK
from tmvapy.io.images.reading import ImageReading
from tmvapy.io.images.subarray import Telescopes
from tmvapy.models import open_models
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Role
from tmvapy.reports.html.report import report_page


def report(
    models: PathLike | Sequence[PathLike],
    output: PathLike,
    *,
    signal: Any = None,
    background: Any = None,
    against: str | Sequence[str] = (),
    cut: str | float = DEFAULT_CUT,
    mapping: PathLike | None = None,
    telescopes: Telescopes | None = None,
    macro: PathLike | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
    overwrite: bool = False,
) -> Path:
    """Writes one HTML page, which needs no other file and no network, and returns its path.

    Parameters
    ----------
    models
        The page describes the first, and lays the other classifiers over it on the same events,
        with their paired differences, which are also logged.
        Each regression gets its diagnostics, and each chain its resolution and a section per stage.
    signal, background
        Events for the efficiencies. By default, the held-out ones of the training. If those have
        moved, the page says so, and has all that needs no events. A chain takes files of images.
    against
        Formulas to show the efficiencies against, besides energy and zenith angle.
    mapping
        For a chain: a TOML file that describes your own tables of images, as for ``convert``.
    telescopes
        For a chain on images: the sub-array to read, as for ``convert``.

    Returns
    -------
    pathlib.Path
        That of the page.

    Examples
    --------
    >>> tmvapy.report("model", "report.html").name
    'report.html'
    """
    path, jobs = Path(output), count_jobs(jobs)
    if path.suffix.lower() not in (".html", ".htm"):
        raise OutputError(f"{path}: the output must end in .html")
    guard_output(path, "report", overwrite=overwrite, is_ours=marked(PAGE_MARK))
    opened = open_models(as_list(models), macro)
    check_all(lambda model: model.verify(), opened.values())
    given: dict[Role, Any] = {"signal": signal, "background": background}
    reading = ImageReading(mapping, telescopes=telescopes)
    write_text(path, report_page(opened, given, as_list(against), cut, reading, any_layout, jobs))
    return path
