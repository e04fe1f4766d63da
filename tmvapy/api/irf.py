"""``tmvapy.irf``: the instrument's response and sensitivity."""

from dataclasses import replace
from typing import Any

from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import Measure, in_unit
from tmvapy.core.errors import needing, require_all
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.core.result_folders import check_results, writing_results
from tmvapy.io.events import is_given
from tmvapy.io.images.reading import ImageReading
from tmvapy.io.images.subarray import Telescopes
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.response.instrument import PointSourceResponse
from tmvapy.response.point_source import Observation
from tmvapy.response.result import InstrumentResponse, uncovered_bins, write_files
from tmvapy.response.selection import EventChoice
from tmvapy.response.simulated import Simulations


def irf(
    model: PathLike | None,
    output: PathLike | None = None,
    *,
    signal: Any = None,
    background: Any = None,
    cut: str | float = DEFAULT_CUT,
    selection: str = "",
    livetime_h: Measure = defaults.LIVETIME_H,
    alpha: float = defaults.ALPHA,
    theta_deg: Measure | None = None,
    zenith_deg: tuple[Measure, Measure] | None = None,
    offset_deg: Measure = defaults.OFFSET_DEG,
    ring_deg: Measure = defaults.RING_DEG,
    stereo: PathLike | None = None,
    thrown: PathLike | None = None,
    file_type: str = defaults.FILE_TYPE,
    mapping: PathLike | None = None,
    telescopes: Telescopes | None = None,
    macro: PathLike | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
    overwrite: bool = False,
) -> InstrumentResponse:
    """The response to a point source, as GADF FITS files and figures in the folder ``output``.

    The parameters that are not listed here are those of ``optimize``.

    Parameters
    ----------
    model
        A classifier or a chain, or None to use ``selection`` alone. So does a chain without a
        classifier.
    signal, background
        Simulated gammas and protons. By default, the held-out events of the training.
    cut, selection
        One of the model's cuts, and a formula that events must pass besides.
    theta_deg
        The radius of the source's region. By default it is the cut's, and if that has none, it
        holds 68% of the gammas at each energy.
    zenith_deg
        The range of pointings to use, if the simulations have several.

    Returns
    -------
    InstrumentResponse
        The sensitivity, the response by true energy, and the FITS tables.

    Examples
    --------
    >>> response = tmvapy.irf("model", livetime_h=5)  # doctest: +SKIP
    >>> response.sensitivity[["low_tev", "high_tev", "flux"]]  # doctest: +SKIP
    """
    with needing("pyirf", "irf"):
        from tmvapy.response import gadf
    observation = Observation.of(
        livetime_h=livetime_h,
        alpha=alpha,
        theta_deg=theta_deg,
        offset_deg=offset_deg,
        ring_deg=ring_deg,
        zenith_deg=zenith_deg,
    )
    require_all(
        {
            "without a model, give both signal and background": model is not None
            or (is_given(signal) and is_given(background)),
            "the file type must be png, pdf or svg": file_type in defaults.FILE_TYPES,
            "a file type needs an output": output is not None or file_type == defaults.FILE_TYPE,
            "a cut is a model's: without one, give a selection": model is not None
            or cut == DEFAULT_CUT,
        }
        | observation.rules()
    )
    check_results(output, "irf", overwrite)
    choice = EventChoice(
        model=model,
        cut=cut,
        stereo=stereo,
        reading=ImageReading(mapping, telescopes=telescopes),
        macro=macro,
        any_layout=any_layout,
    )
    reader = choice.reader(count_jobs(jobs))
    if model is not None and observation.theta_deg is None:
        theta_deg = choice.event_cuts(reader.scorers[0].model).theta_deg
        observation = replace(observation, theta_deg=theta_deg)
    gammas, cosmic_rays = Simulations(signal, background, thrown).read(reader, selection=selection)
    estimate = PointSourceResponse(gammas, cosmic_rays, observation)
    response, source = estimate.result(), estimate.source
    if output is not None:
        record = provenance.record(
            "irf",
            gadf.versions(),
            models=[scorer.model.provenance() for scorer in reader.scorers],
            cut=cut,
            selection=selection,
            livetime_h=observation.livetime_h,
            alpha=observation.alpha,
            theta_deg=observation.theta_deg,
            zenith_deg=in_unit("zenith_deg", zenith_deg),
            ring_deg=source.ring_deg,
            uncovered=uncovered_bins(response),
            signal=[run.model_dump() for run in source.signal.runs],
            background=[run.model_dump() for run in source.background.runs],
        )
        with writing_results(output, record, overwrite) as folder:
            write_files(response, folder, file_type)
    return response
