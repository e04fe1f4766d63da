"""From the scored runs of ``dl3`` to what they show at a source."""

from dataclasses import dataclass
from functools import reduce
from operator import add

import numpy as np

from tmvapy.core.errors import InputError
from tmvapy.core.statistics.scores import ONE_SIGMA, Scores
from tmvapy.observations.dl3.response import offset_deg
from tmvapy.observations.search import checks, findings, simulations
from tmvapy.observations.search.agreement import Sample
from tmvapy.observations.search.checks import Check
from tmvapy.observations.search.events import RunOnSource, run_on_source
from tmvapy.observations.search.map import SkyGrid, SkyMap
from tmvapy.observations.search.record import Counts, Peak, SourceResult
from tmvapy.observations.search.regions import Target, ThetaSquared
from tmvapy.observations.search.scoring import ScoredRuns
from tmvapy.response.background import EXCLUSION_DEG
from tmvapy.response.selection import passes_cuts, theta_limits_deg

#: Of more Off events than these, an even share is compared. They would add no precision that counts.
_MAX_OFF_EVENTS = 300_000
#: Within these limits, the exclusion is twice the radius that holds 68% of the gammas.
_EXCLUSION_DEG = (EXCLUSION_DEG, 0.6)


@dataclass(frozen=True)
class SourceAnalysis:
    """The numbers of a source, and all that its page draws."""

    result: SourceResult
    target: Target
    #: Where the radius of the On region is from, in words.
    theta_origin: str
    runs: list[RunOnSource]
    theta_squared: ThetaSquared | None
    sky: SkyMap
    #: "off" and "excess".
    checks: dict[str, Check]


def analyse_source(scored: ScoredRuns) -> SourceAnalysis:
    """Counts the runs of a folder at its request's source, and compares them with the simulations."""
    request, reader, folder = scored.request, scored.reader, scored.folder
    assert request.source_deg
    variables = simulations.variables_of(reader, folder.events(request.runs[0].obs_id))
    gammas = simulations.expected_gammas(scored, list(variables)).sample
    target, theta_origin = _target(scored, gammas)

    stride = 1 + sum(scored.count_events(run.obs_id) for run in request.runs) // _MAX_OFF_EVENTS
    grid, runs, sky_counts = SkyGrid(target), [], None
    for run in request.runs:
        own, pixels = run_on_source(run, folder.events(run.obs_id), grid, variables, stride)
        runs.append(own)
        sky_counts = pixels if sky_counts is None else sky_counts + pixels
    assert sky_counts
    sky, summaries = SkyMap(grid, sky_counts), [run.summary for run in runs]

    names = [*simulations.SCORES, *variables]
    compared, rate_ratio = _checks(scored, runs, gammas, target, names)
    counted = [run.counts for run in runs if run.counts and run.summary.counts]
    peak = sky.peak()
    result = SourceResult(
        provenance=scored.provenance,
        **vars(target),
        counts=Counts.of(reduce(add, counted)) if counted else None,
        runs=summaries,
        peak=Peak(ra_deg=peak[0], dec_deg=peak[1], significance=peak[2]) if peak else None,
        disagreeing={
            kind: None if check.obstacle else [c.variable for c in check.disagreeing]
            for kind, check in compared.items()
        },
        rate_ratio=rate_ratio,
        stray_share=_stray_share(gammas, target, runs),
        findings=[
            *findings.of_regions(summaries, target),
            *(text for kind, check in compared.items() for text in findings.of_check(kind, check)),
            *findings.of_rate_ratio(rate_ratio, compared["off"]),
            *findings.of_rates(summaries),
        ],
    )
    plots = [run.theta_squared for run in runs if run.theta_squared]
    theta_squared = ThetaSquared.summed(plots) if counted else None
    return SourceAnalysis(result, target, theta_origin, runs, theta_squared, sky, compared)


def _target(scored: ScoredRuns, gammas: Sample) -> tuple[Target, str]:
    """The circles around the source, and where the On radius is from. No observed event has a say."""
    request = scored.request
    assert request.source_deg
    kept = gammas.where(passes_cuts(gammas.values))
    if not len(kept.weights):
        raise InputError(
            f"no simulated gamma passes the cuts within {simulations.LIKE_OFFSET_DEG}° of the "
            "source's offset, so it lies outside the field"
        )
    resolution_deg = float(Scores(kept.column("theta_deg"), kept.weights).quantile(ONE_SIGMA))
    model = scored.reader.scorers[0].model
    cut = request.choice.cut_of(model)
    of_cut = None if cut is None else model.event_cuts(cut).theta_deg
    if fixed_deg := request.theta_deg or of_cut:
        theta_deg, origin = fixed_deg, "is the cut's" if fixed_deg == of_cut else "was given"
    elif resolution_deg > (widest_deg := _widest_radius_deg(scored)):
        theta_deg = widest_deg
        origin = f"leaves room for Off regions. 68% of the gammas lie within {resolution_deg:.2f}°"
    else:
        theta_deg, origin = resolution_deg, "holds 68% of the simulated gammas"
    exclusion_deg = max(float(np.clip(2 * resolution_deg, *_EXCLUSION_DEG)), theta_deg)
    return Target(*request.source_deg, theta_deg, exclusion_deg), origin


def _widest_radius_deg(scored: ScoredRuns) -> float:
    """The limit of RAD_MAX, for the run that points nearest to the source."""
    request = scored.request
    assert request.source_deg
    offsets_deg = (float(offset_deg(run, *request.source_deg)) for run in request.runs)
    return min(theta_limits_deg(offset)[1] for offset in offsets_deg)


def _stray_share(gammas: Sample, target: Target, runs: list[RunOnSource]) -> float | None:
    """The source's gammas in the mean Off region, over those in the On region."""
    kept = gammas.where(passes_cuts(gammas.values))
    distances_deg = np.concatenate([target.distance_deg(run.centres) for run in runs])
    if not len(distances_deg) or not (on := checks.in_on_region(kept, target).total):
        return None
    # An Off region fills θ / 4d of the ring around the source that it lies in.
    theta_deg, misses_deg = target.theta_deg, kept.column("theta_deg")
    rings = np.array(
        [kept.weights[np.abs(misses_deg - d) < theta_deg].sum() for d in distances_deg]
    )
    return float(np.mean(rings * theta_deg / (4 * distances_deg)) / on)


def _checks(
    scored: ScoredRuns, runs: list[RunOnSource], gammas: Sample, target: Target, names: list[str]
) -> tuple[dict[str, Check], float | None]:
    """Both checks, and the Off events' rate over the simulated one."""
    threshold = checks.loose_threshold(gammas)
    excess = checks.above(Sample.joined([run.excess for run in runs]), threshold)
    on_gammas = checks.above(checks.in_on_region(gammas, target), threshold)
    if any(run.counts for run in runs):
        of_excess = checks.check_excess(excess, on_gammas, names)
    else:
        of_excess = Check(obstacle="no run has an Off region.")

    try:
        formulas = [name for name in names if name not in simulations.SCORES]
        expected = simulations.expected_cosmic_rays(scored, formulas)
    except InputError as error:
        return {"off": Check(obstacle=f"{str(error).rstrip('.')}."), "excess": of_excess}, None

    offsets_deg = expected.offsets_deg
    off = checks.within(Sample.joined([run.off for run in runs]), offsets_deg)
    per_weight = excess.total / on_gammas.total if of_excess.comparisons else 0
    strays = checks.within(checks.stray_gammas(gammas, target, per_weight), offsets_deg)
    of_off = checks.check_off(off, expected, strays, names)
    ratio = None
    if of_off.comparisons and expected.has_spectrum:
        offsets = np.array([run.summary.offset_deg for run in runs])
        livetimes_s = np.array([run.summary.livetime_s for run in runs])
        cosmic_rays = checks.within(expected.sample, offsets_deg)
        count = checks.beyond_exclusion(cosmic_rays, target, offsets, livetimes_s)
        ratio = (off.total - strays.total) / count
    return {"off": of_off, "excess": of_excess}, ratio
