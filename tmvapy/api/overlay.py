"""``tmvapy.overlay``."""

from collections.abc import Sequence
from typing import Any

from tmvapy.core.arguments import as_list
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.io.images.reading import ImageReading
from tmvapy.io.images.subarray import Telescopes
from tmvapy.models import open_models
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Role
from tmvapy.performance.overlay import Overlay, overlay_of


def overlay(
    models: PathLike | Sequence[PathLike],
    signal: Any = None,
    background: Any = None,
    *,
    against: str | Sequence[str] = (),
    cut: str | float = DEFAULT_CUT,
    mapping: PathLike | None = None,
    telescopes: Telescopes | None = None,
    macro: PathLike | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
) -> Overlay:
    """Efficiencies against energy, zenith angle and the formulas ``against``.

    The events are by default the first model's held-out ones, with its weights. A lone weight
    file or Eventdisplay's set is cut at the gamma efficiency of the first model folder, or at 70%.
    Chains take files of images, with ``mapping`` and ``telescopes`` as for ``convert``.
    By default, chains are compared on the held-out events that they have in common.

    Returns
    -------
    Overlay
        The summary per model, its curve of efficiencies, its efficiencies in bins, and its paired
        differences from the first.

    Examples
    --------
    >>> tmvapy.overlay("model").summary.model.tolist()
    ['model']
    """
    opened, jobs = open_models(as_list(models), macro), count_jobs(jobs)
    given: dict[Role, Any] = {"signal": signal, "background": background}
    reading = ImageReading(mapping, telescopes=telescopes)
    return overlay_of(opened, given, as_list(against), cut, reading, any_layout, jobs)
