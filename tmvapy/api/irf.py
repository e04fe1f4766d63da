"""``tmvapy.irf``: the instrument's response and sensitivity, through pyirf."""

import warnings
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import Measure, in_unit
from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, needing, require_all, warn
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.core.result_folders import check_results, writing_results
from tmvapy.io.events import is_given
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Role
from tmvapy.performance.held_out import inputs_of
from tmvapy.performance.notebook import html_table
from tmvapy.performance.observation import ANY_ZENITH, Observation
from tmvapy.response.background import (
    NoBackgroundError,
    background_bins,
    simulated_background,
    simulated_offsets,
)
from tmvapy.response.field import RATIOS, GammaField
from tmvapy.response.on_region import OnRegion
from tmvapy.response.rates import PointSourceEvents, around_source
from tmvapy.response.selection import EventChoice, passes_cuts
from tmvapy.response.simulated import ZENITH_PLAY_DEG, Simulated, read_simulated

_MAX_UNSCORED = 0.03


@dataclass(frozen=True)
class InstrumentResponse:
    """The result of ``irf``. Printing it gives the sensitivity."""

    #: Effective area, angular and energy resolution, and bias. In both tables, ``reason`` says why
    #: a bin is NaN.
    by_true_energy: pd.DataFrame
    #: Per bin of reconstructed energy, with fluxes as E² dN/dE in erg / (cm² s).
    sensitivity: pd.DataFrame
    #: The edges in reconstructed over true energy, and the density ``[true energy, ratio]``.
    dispersion: tuple[Array, Array]
    #: The FITS tables, by the name of their file.
    hdus: dict[str, list[Any]]

    def __str__(self) -> str:
        from tabulate import tabulate

        table = self.sensitivity.drop(columns="background_hz_sr")
        headers = [name.replace("_", "\n") for name in table]
        rows = table.astype(object).where(table.notna(), None).to_numpy()
        lines = [tabulate(rows, headers, floatfmt=".3g", missingval="-")]
        unknown = self.by_true_energy[self.by_true_energy.reason != ""]
        for reason, rows in unknown.groupby("reason"):
            low, high = rows.low_tev.min(), rows.high_tev.max()
            lines.append(f"No effective area from {low:.3g} to {high:.3g} TeV: it {reason}.")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        sensitivity = html_table("Sensitivity, as E² dN/dE in erg / (cm² s)", self.sensitivity)
        return sensitivity + html_table("Response by true energy", self.by_true_energy)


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
    zenith = in_unit("zenith_deg", zenith_deg)
    observation = Observation(
        livetime_h=in_unit("livetime_h", livetime_h),
        alpha=alpha,
        theta_deg=in_unit("theta_deg", theta_deg),
        offset_deg=in_unit("offset_deg", offset_deg),
        ring_deg=in_unit("ring_deg", ring_deg),
        zenith_deg=ANY_ZENITH if zenith is None else (zenith[0], zenith[-1]),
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
        model=model, cut=cut, stereo=stereo, mapping=mapping, macro=macro, any_layout=any_layout
    )
    reader = choice.reader(count_jobs(jobs))
    inputs: dict[Role, Any] = {"signal": signal, "background": background}
    if model is not None:
        classifier = reader.scorers[0].model
        inputs = {role: inputs_of(classifier, role, given) for role, given in inputs.items()}
        if observation.theta_deg is None:
            observation = replace(observation, theta_deg=choice.event_cuts(classifier).theta_deg)
    simulated = read_simulated(reader, inputs, selection, thrown)
    source = around_source(simulated["signal"], simulated["background"], observation)
    _check_zenith(source, observation.zenith_deg)
    if "band" in source.signal.events:
        _warn_of_unscored(source.signal.events)
    response = _response(simulated, source, observation)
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
            zenith_deg=zenith,
            ring_deg=source.ring_deg,
            uncovered=_uncovered_bins(response),
            signal=[run.model_dump() for run in source.signal.runs],
            background=[run.model_dump() for run in source.background.runs],
        )
        with writing_results(output, record, overwrite) as folder:
            gadf.write(response.hdus, folder)
            _draw(response, folder / f"irf.{file_type}")
    return response


def _response(
    simulated: dict[Role, Simulated], source: PointSourceEvents, observation: Observation
) -> InstrumentResponse:
    from tmvapy.response import gadf

    # pyirf divides by the contents of empty bins.
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        binned = gadf.bin_events(source, observation)
        sensitivity = gadf.sensitivity(binned, observation)
        hdus = _field_hdus(simulated, binned.region, observation)
        return InstrumentResponse(
            by_true_energy=gadf.by_true_energy(binned),
            sensitivity=sensitivity,
            dispersion=(RATIOS, gadf.energy_dispersion(binned, point_like=True)[:, :, 0]),
            hdus=hdus | {"sensitivity": [gadf.sensitivity_hdu(sensitivity)]},
        )


def _field_hdus(
    simulated: dict[Role, Simulated], region: OnRegion, observation: Observation
) -> dict[str, list[Any]]:
    """The tables of the files "full_enclosure" and "point_like"."""
    from tmvapy.response.field_tables import response_tables

    gammas, cosmic_rays, zenith = (
        simulated["signal"],
        simulated["background"],
        observation.zenith_deg,
    )
    field, is_kept = GammaField(gammas, observation.ring_deg), passes_cuts(gammas.events)
    whole = field.response(is_kept, zenith)
    inside = field.response(is_kept & region.holds(gammas.events), zenith)
    if whole.safe_tev is None:
        warn(f"the FITS tables have no safe range of energy: a response {whole.reason}")
    try:
        offsets = simulated_offsets(cosmic_rays, field.offset_edges_deg)
        bins = background_bins(gammas.events.energy_tev.to_numpy()[is_kept], offsets)
        background = simulated_background(cosmic_rays, bins, zenith)
    except NoBackgroundError as error:
        warn(f"full_enclosure.fits has no background: {error}")
        background = None
    cards = dict.fromkeys(("TELESCOP", "INSTRUME"), "simulation")
    return {
        "full_enclosure": list(response_tables(whole, background, None, cards).values()),
        "point_like": list(response_tables(inside, None, region, cards).values()),
    }


def _uncovered_bins(response: InstrumentResponse) -> list[dict[str, Any]]:
    """The bins that have no value, each with the reason."""
    tables = {"true": response.by_true_energy, "reconstructed": response.sensitivity}
    return [
        {"energy": kind, "low_tev": row.low_tev, "high_tev": row.high_tev, "reason": row.reason}
        for kind, table in tables.items()
        for row in table[table.reason != ""].itertuples()
    ]


def _warn_of_unscored(gammas: pd.DataFrame) -> None:
    is_unscored = gammas.band < 0
    if (share := float(is_unscored.mean())) > _MAX_UNSCORED:
        low, high = gammas.energy_tev[is_unscored].quantile([0.05, 0.95])
        warn(
            f"{share:.0%} of the reconstructed gammas, most from {low:.2g} to {high:.2g} TeV, get no score "
            "and count as rejected. tmvapy apply says why, such as untrained bands."
        )


def _check_zenith(source: PointSourceEvents, zenith: tuple[float, float]) -> None:
    """Raises InputError unless gammas and protons were thrown at the same pointings in that range."""
    spans = [
        {tuple(np.clip(run.zenith_deg or (), *zenith).tolist()) for run in part.runs_within(zenith)}
        for part in (source.signal, source.background)
    ]
    if not all(spans):
        raise InputError(
            f"gammas and protons were not both thrown at {zenith[0]:g}° to {zenith[1]:g}°"
        )
    if np.ptp(pointings := sorted(spans[0] | spans[1]), axis=0).max() > ZENITH_PLAY_DEG:
        listed = ", ".join(
            dict.fromkeys(
                f"{low:.0f}°" if low == high else f"{low:.0f}° to {high:.0f}°"
                for low, high in pointings
            )
        )
        raise InputError(
            f"the simulations point at {listed}. Choose what they share with --zenith."
        )


def _draw(response: InstrumentResponse, path: Path) -> None:
    from tmvapy.figures import science
    from tmvapy.figures.style import sheet

    figure, panels = sheet(6)
    science.effective_area(response, panels[0])
    science.energy_dispersion(response, panels[1])
    science.point_spread(response, panels[2])
    science.background_rate(response, panels[3])
    science.sensitivity(response, False, panels[4]).set_title("with the given cut", size=10)
    science.sensitivity(response, True, panels[5]).set_title(
        "with the best cut in each bin", size=10
    )
    figure.savefig(path)
