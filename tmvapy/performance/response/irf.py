"""``tmvapy.irf``: the instrument's response and sensitivity, through pyirf."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core import provenance
from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, needing, require_all, warn
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.core.result_folders import check_results, writing_results
from tmvapy.io.events import is_given
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Role
from tmvapy.mva.application.scorer import ScoringOptions, open_scorer
from tmvapy.mva.kinds.recognition import open_model
from tmvapy.performance.held_out import inputs_of
from tmvapy.performance.optimize import observation_rules
from tmvapy.performance.response.rates import (
    ANY_ZENITH,
    ZENITH_PLAY_DEG,
    Field,
    read_field,
    stereo_scorers,
)

_MOST_UNSCORED = 0.03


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
        lines = [tabulate(table.to_numpy(), headers, floatfmt=".3g")]
        unknown = self.by_true_energy[self.by_true_energy.reason != ""]
        for reason, rows in unknown.groupby("reason"):
            low, high = rows.low_tev.min(), rows.high_tev.max()
            lines.append(f"No effective area from {low:.3g} to {high:.3g} TeV: it {reason}.")
        return "\n".join(lines)


def irf(
    model: PathLike | None,
    output: PathLike | None = None,
    *,
    signal: Any = None,
    background: Any = None,
    cut: str | float = DEFAULT_CUT,
    selection: str = "",
    livetime_h: float = 50,
    alpha: float = 0.2,
    theta_deg: float | None = None,
    zenith_deg: tuple[float, float] | None = None,
    offset_deg: float = 0.5,
    ring_deg: float = 0.5,
    stereo: PathLike | None = None,
    thrown: PathLike | None = None,
    file_type: str = "png",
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
        A classifier, or None to use ``selection`` alone.
    signal, background
        Simulated gammas and protons. By default, the held-out events of the training.
    cut, selection
        One of the model's cuts, and a formula that events must pass besides.
    theta_deg
        The radius of the source's region. By default it holds 68% of the gammas at each energy.
    zenith_deg
        The range of pointings to use, if the simulations have several.
    """
    with needing("pyirf", "irf"):
        from tmvapy.performance.response import gadf
    zenith = ANY_ZENITH if zenith_deg is None else (zenith_deg[0], zenith_deg[-1])
    require_all(
        {
            "without a model, give both signal and background": model is not None
            or (is_given(signal) and is_given(background)),
            "the zenith angles must be a rising pair": zenith[0] < zenith[1],
            "the file type must be png, pdf or svg": file_type in ("png", "pdf", "svg"),
        }
        | observation_rules(livetime_h, alpha, theta_deg, offset_deg, ring_deg)
    )
    check_results(output, "irf", overwrite)
    inputs: dict[Role, Any] = {"signal": signal, "background": background}
    scorers = (
        []
        if model is None
        else [open_scorer(open_model(model, macro), ScoringOptions(cut=cut, any_layout=any_layout))]
    )
    if scorers:
        inputs = {role: inputs_of(scorers[0].model, role, given) for role, given in inputs.items()}
    scorers += stereo_scorers(stereo, macro, any_layout)
    user_macro = UserMacro(macro) if macro else None
    field = read_field(
        scorers,
        inputs,
        selection,
        offset_deg,
        ring_deg,
        thrown,
        user_macro,
        count_jobs(jobs),
        any_layout,
    )
    _check_zenith(field, zenith)
    gammas = field.signal.events
    if model is not None and (share := float((gammas.band < 0).mean())) > _MOST_UNSCORED:
        low, high = gammas.energy_tev[gammas.band < 0].quantile([0.05, 0.95])
        warn(
            f"{share:.0%} of the reconstructed gammas, most from {low:.2g} to {high:.2g} TeV, get no score "
            "and count as rejected. tmvapy apply says why, such as untrained bands."
        )
    response = InstrumentResponse(*gadf.compute(field, zenith, 3600 * livetime_h, alpha, theta_deg))
    if output is not None:
        record = provenance.record(
            "irf",
            gadf.versions(),
            models=[scorer.model.provenance() for scorer in scorers],
            **{"cut": cut, "selection": selection, "livetime_h": livetime_h, "alpha": alpha},
            **{"theta_deg": theta_deg, "zenith_deg": zenith_deg, "ring_deg": field.ring_deg},
            uncovered=[
                {
                    "energy": kind,
                    "low_tev": row.low_tev,
                    "high_tev": row.high_tev,
                    "reason": row.reason,
                }
                for kind, table in (
                    ("true", response.by_true_energy),
                    ("reconstructed", response.sensitivity),
                )
                for row in table[table.reason != ""].itertuples()
            ],
            signal=[run.model_dump() for run in field.signal.runs],
            background=[run.model_dump() for run in field.background.runs],
        )
        with writing_results(output, record, overwrite) as folder:
            gadf.write(response.hdus, folder)
            _draw(response, folder / f"irf.{file_type}")
    return response


def _check_zenith(field: Field, zenith: tuple[float, float]) -> None:
    spans = [
        {tuple(np.clip(run.zenith_deg or (), *zenith).tolist()) for run in part.runs_within(zenith)}
        for part in (field.signal, field.background)
    ]
    if not all(spans):
        raise InputError(
            f"gammas and protons were not both thrown at {zenith[0]:g}° to {zenith[1]:g}°"
        )
    if np.ptp(found := sorted(spans[0] | spans[1]), axis=0).max() > ZENITH_PLAY_DEG:
        listed = ", ".join(
            dict.fromkeys(f"{a:.0f}°" + f" to {b:.0f}°" * (a != b) for a, b in found)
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
