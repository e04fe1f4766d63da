"""What a reader of a source's page should look at first, in words."""

from collections.abc import Sequence

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.observations.search.agreement import Comparison
from tmvapy.observations.search.checks import Check
from tmvapy.observations.search.record import SourceRun
from tmvapy.observations.search.regions import Target
from tmvapy.response.zenith import log_air_mass

#: Our choices. A run's rate stands out if it differs by this share, and by so many of its errors,
#: from that of the runs whose air mass is within the third share of its own.
RATE_TOLERANCE, _RATE_SIGMAS, _LIKE_AIR_MASS = 0.1, 4, 0.05
#: Our choices, for the Off events' rate over the simulated one. The nuclei that a simulation lacks
#: can only raise it, so a low one tells of lost light, which hardly changes any distribution.
_LEAST_RATIO, _MOST_RATIO = 0.9, 2.5
_MAX_NAMED = 5
#: Each check's observed and simulated events.
SAMPLES = {"off": ("Off events", "simulated background"), "excess": ("excess", "simulated gammas")}


def of_regions(runs: Sequence[SourceRun], target: Target) -> list[str]:
    """Says which runs give no significance, and why."""
    findings = []
    if near := [run for run in runs if not run.off_regions]:
        findings.append(
            f"Not counted: {_named(near)}, with the source "
            f"{max(run.offset_deg for run in near):.2f}° or less from the pointing. A reflected Off "
            f"region of {target.theta_deg:.3f}° needs over {target.least_offset_deg:.2f}°, to keep "
            f"{target.exclusion_deg:.2f}° from the source."
        )
    if empty := [run for run in runs if run.off_regions and not run.counts]:
        findings.append(
            f"No gamma-like event lies in the On or Off regions of {_named(empty)}. The source is "
            f"{min(run.offset_deg for run in empty):.2f}° or more from the pointing."
        )
    return findings


def _named(runs: Sequence[SourceRun]) -> str:
    numbers = [str(run.obs_id) for run in runs]
    return f"run {numbers[0]}" if len(runs) == 1 else f"runs {_listed(numbers)}"


def _listed(names: Sequence[str]) -> str:
    rest = f" and {len(names) - _MAX_NAMED} more" if len(names) > _MAX_NAMED else ""
    return ", ".join(names[:_MAX_NAMED]) + rest


def of_rates(runs: Sequence[SourceRun]) -> list[str]:
    """Names the runs whose rate of gamma-like events is unlike the others' at their zenith angle."""
    air_mass = log_air_mass(np.array([run.zenith_deg for run in runs]))
    livetimes_s = np.array([run.livetime_s for run in runs])
    counts = np.array([run.gamma_like for run in runs])
    findings = []
    for index, run in enumerate(runs):
        is_like = np.abs(air_mass - air_mass[index]) <= _LIKE_AIR_MASS
        is_like[index] = False
        ratio = _unusual_rate(run.gamma_like, run.livetime_s, counts[is_like], livetimes_s[is_like])
        if ratio is not None:
            findings.append(
                f"The rate of run {run.obs_id}, over that of the other runs at its zenith angle, is "
                f"{ratio:.0%} for gamma-like events. Check its weather, throughput and dead time."
            )
    return findings


def _unusual_rate(count: int, livetime_s: float, others: Array, others_s: Array) -> float | None:
    """A run's rate over the median of other runs, if it stands out."""
    expected = float(np.median(others / others_s)) * livetime_s if len(others) else 0
    if expected == 0:
        return None
    # A median has π/2 of the variance of a mean.
    variance = max(expected, count) * (1 + np.pi / 2 * np.mean(livetime_s / others_s) / len(others))
    limit = max(RATE_TOLERANCE * expected, _RATE_SIGMAS * np.sqrt(variance))
    return count / expected if abs(count - expected) > limit else None


def of_rate_ratio(ratio: float | None, off: Check) -> list[str]:
    """Says if the Off events come at a rate that cosmic rays cannot have."""
    if ratio is None:
        return []
    margin = 1 + 3 * np.sqrt(1 / off.events + 1 / off.simulated_events)
    if _LEAST_RATIO / margin <= ratio <= _MOST_RATIO * margin:
        return []
    causes = "less light than simulated, clouds, or dead time"
    if ratio > 1:
        causes = "more light or noise than simulated, or a live time that is too short"
    return [
        f"The Off events come at {ratio:.2g} times the simulated rate of cosmic rays. In real runs "
        f"that means {causes}, and fluxes will be wrong."
    ]


def of_check(kind: str, check: Check) -> list[str]:
    """Says where a sample disagrees with its simulation, or why it was not compared."""
    observed, simulated = SAMPLES[kind]
    if check.obstacle:
        return [f"The {observed} could not be compared with the {simulated}: {check.obstacle}"]
    if not (found := check.disagreeing):
        return []
    return [
        f"The {observed} and the {simulated} disagree in {_listed([c.variable for c in found])}. "
        + difference(found[0])
    ]


def difference(comparison: Comparison) -> str:
    return (
        f"{comparison.variable} > {comparison.threshold:.3g} holds for "
        f"{comparison.observed_share:.1%} of the data and {comparison.simulated_share:.1%} of the "
        f"simulation, with an error of {comparison.error:.1%}."
    )
