"""The page of ``dl3``, and the file of a source's numbers."""

from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.ticker import MaxNLocator

from tmvapy.core.arrays import Array
from tmvapy.core.files import atomic, write_text
from tmvapy.figures import source as figures
from tmvapy.figures.style import logarithmic, sheet
from tmvapy.observations.dl3.folder import RUNS_PAGE
from tmvapy.observations.search import agreement as source_agreement
from tmvapy.observations.search import checks as source_checks
from tmvapy.observations.search import simulations as source_simulations
from tmvapy.observations.search.analysis import SourceAnalysis, analyse_source
from tmvapy.observations.search.checks import Check
from tmvapy.observations.search.findings import RATE_TOLERANCE, difference
from tmvapy.observations.search.map import HALF_WIDTH_DEG, PIXEL_DEG
from tmvapy.observations.search.record import PAGE, RECORD, Counts, SourceResult, SourceRun
from tmvapy.observations.search.scoring import ScoredRuns
from tmvapy.reports.html.pictures import embedded
from tmvapy.reports.html.runs_page import conditions_section
from tmvapy.reports.html.tables import Table, of_rows, render
from tmvapy.showers.frames import camera_axes, to_camera

_ROLES = {"off": "background", "excess": "signal"}


def update_page(scored: ScoredRuns) -> tuple[SourceResult | None, tuple[str, ...]]:
    """Writes the page and the numbers of any source. Returns those, and the runs' outliers."""
    folder, model = scored.folder.path, str(scored.request.choice.model)
    conditions = conditions_section(scored)
    outliers = tuple(conditions["outliers"])
    if scored.request.source_deg is None:
        page = render("runs.html", conditions=conditions, model=model, provenance=scored.provenance)
        write_text(folder / RUNS_PAGE, page)
        scored.folder.remove_source_files(but=[RUNS_PAGE])
        return None, outliers
    analysis = analyse_source(scored)
    findings = [*analysis.result.findings, *outliers]
    analysis = replace(analysis, result=analysis.result.model_copy(update={"findings": findings}))
    page = _page(analysis, model, conditions)
    with atomic(folder / RECORD) as partial:  # an earlier pair stays until both are written
        partial.write_text(analysis.result.model_dump_json(indent=1) + "\n", encoding="utf-8")
        write_text(folder / PAGE, page)
    scored.folder.remove_source_files(but=[PAGE, RECORD])
    return analysis.result, outliers


def _page(analysis: SourceAnalysis, model: str, conditions: dict[str, Any]) -> str:
    result = analysis.result
    runs = sorted(result.runs, key=lambda run: run.start)
    return render(
        "source.html",
        result=result,
        model=model,
        conditions=conditions,
        theta_origin=analysis.theta_origin,
        theta_squared=_theta_squared(analysis),
        counts=_counts(runs, result.counts),
        sky=_sky(analysis),
        rates=_rates(runs),
        rate_table=_rate_table(runs),
        checks={kind: _check(check, _ROLES[kind]) for kind, check in analysis.checks.items()},
        tolerance=source_agreement.TOLERANCE,
        false_alarms=source_agreement.FALSE_ALARMS,
        loose_efficiency=source_checks.LOOSE_EFFICIENCY,
        max_offset_deg=source_simulations.MAX_OFFSET_DEG,
        rate_tolerance=RATE_TOLERANCE,
    )


def _theta_squared(analysis: SourceAnalysis) -> str | None:
    if not (plot := analysis.theta_squared):
        return None
    figure, (ax,) = sheet(1, size=(7, 3.8))
    off = plot.off, np.sqrt(plot.off_variance)
    figures.theta_squared(ax, plot.edges_deg2, plot.on, off, analysis.target.theta_deg)
    return embedded(figure)


def _counts(runs: list[SourceRun], total: Counts | None) -> Table:
    def cells(counts: Counts | None) -> list[str]:
        if counts is None:
            return ["–"] * 5
        return [
            f"{counts.n_on:,}",
            f"{counts.n_off:,}",
            f"{counts.alpha:.4f}",
            f"{counts.excess:,.1f} ± {counts.excess_error:.1f}",
            f"{counts.significance:.1f}",
        ]

    rows = [
        [
            str(r.obs_id),
            f"{r.livetime_s / 60:.1f}",
            f"{r.offset_deg:.2f}",
            str(r.off_regions),
            *cells(r.counts),
        ]
        for r in runs
    ]
    minutes = sum(run.livetime_s for run in runs if run.off_regions) / 60
    rows.append(["sum", f"{minutes:.1f}", "", "", *cells(total)])
    headers = ["run", "live time (min)", "offset (deg)", "Off regions"]
    return of_rows("", [*headers, "On", "Off", "alpha", "excess", "significance (σ)"], rows)


def _sky(analysis: SourceAnalysis) -> str:
    target, beyond = analysis.target, analysis.sky.beyond_the_source()

    def east_and_north(places: Array) -> Array:
        return np.transpose(to_camera(places, camera_axes(target.dec_deg, target.ra_deg))[::-1])

    figure, panels = sheet(2 if len(beyond) else 1, size=(5.5, 4.4))
    figures.sky_map(panels[0], analysis.sky.counts.significance, HALF_WIDTH_DEG + PIXEL_DEG / 2)
    pointings = east_and_north(np.array([run.pointing for run in analysis.runs]))
    centres = east_and_north(analysis.runs[0].centres)
    figures.regions(panels[0], pointings, centres, target.theta_deg, target.exclusion_deg)
    if len(beyond):
        figures.significances(panels[1], beyond)
    return embedded(figure)


def _rates(runs: list[SourceRun]) -> str:
    """The runs are in the order of time."""
    figure, panels = sheet(4, columns=2, size=(5.5, 2.4))
    livetimes_s, zeniths = np.array([r.livetime_s for r in runs]), [r.zenith_deg for r in runs]
    counts = {"all": [r.events for r in runs], "gamma-like": [r.gamma_like for r in runs]}
    for (what, of_runs), by_time, by_zenith in zip(
        counts.items(), panels[::2], panels[1::2], strict=True
    ):
        figures.rates(by_time, range(len(runs)), np.array(of_runs), livetimes_s, what)
        figures.rates(by_zenith, zeniths, np.array(of_runs), livetimes_s, what)
        named = range(0, len(runs), 1 + len(runs) // 6)
        by_time.set_xticks(named, [str(runs[index].obs_id) for index in named])
        by_time.set(xlabel="run, in the order of time", xlim=(-0.5, len(runs) - 0.5))
        by_zenith.set(xlabel="zenith angle (deg)", xlim=(min(zeniths) - 2, max(zeniths) + 2))
        by_zenith.xaxis.set_major_locator(MaxNLocator(integer=True))
    return embedded(figure)


def _rate_table(runs: list[SourceRun]) -> Table:
    rows = [
        [str(r.obs_id), r.start[:19].replace("T", " "), f"{r.zenith_deg:.1f}"]
        + [f"{count / r.livetime_s:.4g}" for count in (r.events, r.gamma_like)]
        for r in runs
    ]
    return of_rows(
        "", ["run", "start (UTC)", "zenith (deg)", "all (1/s)", "gamma-like (1/s)"], rows
    )


def _check(check: Check, role: str) -> dict[str, Any]:
    if not check.comparisons:
        return {"check": check}
    figure, panels = sheet(len(check.comparisons), columns=4, size=(2.9, 2.1))
    for own, ax in zip(check.comparisons, panels, strict=True):
        figures.data_over_simulation(ax, own.variable, own.edges, own.observed, own.simulated, role)
        if own.variable == "zeta" and role == "background":
            logarithmic(ax, "y")  # its gamma-like tail is what matters
        if own.disagrees:
            figures.mark_disagreement(ax, own.threshold)
    for ax in panels[::4]:
        ax.set_ylabel("share")
    panels[0].legend(frameon=False, fontsize=8)
    return {
        "check": check,
        "picture": embedded(figure),
        "differences": [difference(comparison) for comparison in check.disagreeing],
        "reach": float(np.median([comparison.reach for comparison in check.comparisons])),
    }
