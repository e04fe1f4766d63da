"""Each run against the others, and the outliers in words."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.conditions import Period
from tmvapy.observations.quality import summary
from tmvapy.observations.quality.light_yield import (
    LIGHT_POWER,
    ZENITH_POWER,
    ZENITH_POWER_ERROR,
    SizeSpectrum,
    bright_showers,
)
from tmvapy.observations.runs import ObservedRun

#: Our choices. A run stands out if it differs from the others by so many errors, and by this share
#: of their rate, light or noise, or by this difference in its dead fraction or its pixels that are off.
SIGMAS = 4
TOLERANCES = {"rate": 0.1, "light": 0.1, "noise": 0.25, "dead": 0.05, "off": 0.03}
#: A telescope's share of a run is rounded to so many steps.
_SHARE_STEPS = 5


class Estimate(NamedTuple):
    """A value with its error. Both are NaN if it is not known."""

    value: float = np.nan
    error: float = np.nan

    def __str__(self) -> str:
        return "–" if np.isnan(self.value) else f"{self.value:.2f} ± {self.error:.2f}"


@dataclass
class RunQuality:
    """One run's conditions. What is not known is NaN."""

    run: ObservedRun
    periods: list[Period]
    events: int
    cos_zenith: float
    sizes: SizeSpectrum
    #: Over the median of the other runs with the same telescopes, at the same zenith angle.
    relative_rate: Estimate = field(default_factory=Estimate)
    light_yield: Estimate = field(default_factory=Estimate)
    #: By the names of TOLERANCES or "telescopes", how it stands out.
    unusual: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, run: ObservedRun, periods: list[Period], events: pd.DataFrame) -> "RunQuality":
        """``events`` are all of its good time, with ``zenith_deg`` and any ``size_pe``."""
        cos_zenith = float(np.cos(np.radians(events["zenith_deg"])).mean())
        sizes = SizeSpectrum.of(np.asarray(events.get("size_pe", ()), float))
        return cls(run, periods, len(events), cos_zenith, sizes)

    @cached_property
    def cameras(self) -> list[summary.CameraSummary]:
        return summary.cameras_of(self.periods)

    @cached_property
    def array(self) -> tuple[tuple[int, int], ...]:
        """The telescopes that took part, each with its rounded share of the run."""
        steps = ((own.telescope, round(_SHARE_STEPS * own.active_share)) for own in self.cameras)
        return tuple((telescope, step) for telescope, step in steps if step)

    @property
    def telescopes(self) -> str:
        whole = [telescope for telescope, step in self.array if step == _SHARE_STEPS]
        partly = [telescope for telescope, step in self.array if step < _SHARE_STEPS]
        texts = [summary.as_ranges(whole), partly and f"in part {summary.as_ranges(partly)}"]
        return ", ".join(text for text in texts if text)

    @property
    def dead_fraction(self) -> float:
        return np.nan if self.run.dead_share is None else self.run.dead_share

    @property
    def noise_pe(self) -> float:
        return summary.mean_noise_pe(self.periods)

    @cached_property
    def faulty_shares(self) -> tuple[float, float]:
        """Of the pixels that are off, and of the noisy ones, each in the worst camera."""
        return summary.worst_shares(self.periods)


def compare_runs(runs: Sequence[RunQuality]) -> list[str]:
    """Sets each run's figures against the others of its instrument. Returns a sentence per outlier."""
    by_instrument, by_array = defaultdict(list), defaultdict(list)
    for own in runs:
        by_instrument[own.run.instrument].append(own)
        by_array[own.run.instrument, own.array].append(own)
    for group in by_array.values():
        _compare_showers(group)
    for group in by_instrument.values():
        _compare_hardware(group)
    return [
        f"Run {own.run.obs_id} stands out from the others: {'; '.join(own.unusual.values())}."
        for own in runs
        if own.unusual
    ]


def _compare_showers(runs: list[RunQuality]) -> None:
    """Sets the rate and the light yield of runs with the same telescopes."""
    log_cos = np.log([own.cos_zenith for own in runs])
    # The live time in which each would have seen as many showers at the zenith.
    exposures_s = np.array([own.run.livetime_s for own in runs]) * np.exp(ZENITH_POWER * log_cos)
    events = np.array([own.events for own in runs])
    # A run without any bright shower still has a limit.
    bright = np.maximum(bright_showers([own.sizes for own in runs]), 1)
    for index, own in enumerate(runs):
        others = np.delete(log_cos, index)
        of_zenith = ZENITH_POWER_ERROR * (log_cos[index] - np.median(others)) if len(others) else 0
        own.relative_rate, is_unusual = _ratio(
            np.log(events / exposures_s), events**-0.5, index, of_zenith, TOLERANCES["rate"]
        )
        if is_unusual:
            own.unusual["rate"] = f"its rate is {own.relative_rate} of theirs"
        own.light_yield, is_unusual = _ratio(
            np.log(bright / exposures_s) / LIGHT_POWER,
            bright**-0.5 / LIGHT_POWER,
            index,
            of_zenith / LIGHT_POWER,
            TOLERANCES["light"],
        )
        if is_unusual:
            own.unusual["light"] = f"its light yield is {own.light_yield} of theirs"


def _ratio(
    logs: Array, errors: Array, index: int, own_error: float, tolerance: float
) -> tuple[Estimate, bool]:
    """One run's value over the median of the others, from logarithms, and whether it stands out."""
    is_other = np.isfinite(logs) & (np.arange(len(logs)) != index)
    if not (count := is_other.sum()) or np.isnan(logs[index]):
        return Estimate(), False
    # The median of more than two values has up to π/2 of the variance of their mean.
    of_median = np.mean(errors[is_other] ** 2) / count * (np.pi / 2 if count > 2 else 1)
    error = float(np.sqrt(errors[index] ** 2 + of_median + own_error**2))
    ratio = float(np.exp(logs[index] - np.median(logs[is_other])))
    apart = _beyond_the_middle(logs, index)
    is_unusual = abs(np.expm1(apart)) > tolerance and abs(apart) > SIGMAS * error
    return Estimate(ratio, ratio * error), bool(is_unusual)


def _beyond_the_middle(values: Array, index: int) -> float:
    """One value less the median of the others, or 0 if either is not known.

    Of two middle values the nearer counts, so that one bad run in three does not taint the rest.
    """
    others = np.sort(np.delete(values, index))
    others = others[np.isfinite(others)]
    if not len(others) or np.isnan(values[index]):
        return 0
    middle = others[(len(others) - 1) // 2], others[len(others) // 2]
    return float(values[index] - np.clip(values[index], *middle))


def _compare_hardware(runs: list[RunQuality]) -> None:
    """Tells the runs with other telescopes, other noise, or more dead time or dead pixels."""
    dead = np.array([own.dead_fraction for own in runs])
    noise_pe = np.array([own.noise_pe for own in runs])
    off = np.array([own.faulty_shares[0] for own in runs])
    known = [own for own in runs if own.array]
    arrays = Counter(own.array for own in known)
    usual = max(known, key=lambda own: (arrays[own.array], len(own.array)), default=None)

    def usual_of(values: Array, index: int) -> float:
        return float(np.nanmedian(np.delete(values, index)))

    for index, own in enumerate(runs):
        if usual and own.array and own.array != usual.array:
            own.unusual["telescopes"] = (
                f"its telescopes are {own.telescopes}, against {usual.telescopes}"
            )
        if _beyond_the_middle(dead, index) > TOLERANCES["dead"]:
            own.unusual["dead"] = (
                f"its dead time is {dead[index]:.1%}, against {usual_of(dead, index):.1%}"
            )
        if abs(np.expm1(_beyond_the_middle(np.log(noise_pe), index))) > TOLERANCES["noise"]:
            own.unusual["noise"] = (
                f"its noise is {noise_pe[index]:.2f} p.e., against {usual_of(noise_pe, index):.2f}"
            )
        if _beyond_the_middle(off, index) > TOLERANCES["off"]:
            own.unusual["off"] = (
                f"{off[index]:.1%} of a camera's pixels are off, against {usual_of(off, index):.1%}"
            )
