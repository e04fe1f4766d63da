"""Significance, least detectable flux, and the best cut for either."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import xlogy

from tmvapy.core.arrays import Array

type Goal = Literal["q", "significance", "flux"]

#: CTAO's conditions for a detection: sigmas, gammas, and the excess' share of the background.
SIGMAS, LEAST_GAMMAS, LEAST_SHARE = 5, 10, 0.05


def li_ma(n_on: ArrayLike, n_off: ArrayLike, alpha: float) -> Array:
    """Equation 17 of Li & Ma (1983), with the sign of the excess."""
    on, off = np.asarray(n_on, float), np.asarray(n_off, float)
    total = np.maximum(on + off, 1e-300)
    square = xlogy(on, (1 + alpha) * on / (alpha * total)) + xlogy(off, (1 + alpha) * off / total)
    return np.sign(on - alpha * off) * np.sqrt(2 * np.maximum(square, 0))


def least_excess(background: Array, alpha: float) -> Array:
    """The gammas that it takes to detect a source over ``background`` events in its region."""
    low, high = np.zeros_like(background), 100 * (1 + np.sqrt(background)) * (1 + alpha)
    for _ in range(50):
        middle = (low + high) / 2
        enough = li_ma(middle + background, background / alpha, alpha) >= SIGMAS
        low, high = np.where(enough, low, middle), np.where(enough, middle, high)
    return np.maximum(high, np.maximum(LEAST_GAMMAS, LEAST_SHARE * background))


def merit(goal: Goal, signal: Array, background: Array, alpha: float) -> Array:
    """The figure of merit of expected counts: S / sqrt(B), the significance, or the least flux.

    That flux is in units of the source's.
    """
    if goal == "q":
        return signal / np.sqrt(background)
    if goal == "significance":
        return li_ma(signal + background, background / alpha, alpha)
    return least_excess(background, alpha) / signal


@dataclass(frozen=True)
class Optimum:
    threshold: float
    #: What passes: the expected counts, and the number of background events behind the second.
    signal: float
    background: float
    background_events: float
    merit: float
    #: Whether the best cut is the tightest that the background events allow.
    at_limit: bool


def best_cut(
    goal: Goal,
    signal: tuple[Array, Array],
    background: tuple[Array, Array],
    alpha: float,
    min_background: float,
) -> Optimum | None:
    """Tries every score of a gamma as the threshold. Each class is its scores and their weights.

    A cut must leave ``min_background`` events, counted as (Σw)² / Σw². None if no cut does.
    """
    thresholds = np.unique(signal[0])

    def above(scores: Array, weights: Array) -> Array:
        place = np.searchsorted(thresholds, scores, side="right")
        return np.cumsum(np.bincount(place, weights, len(thresholds) + 1)[::-1])[::-1][1:]

    kept, let_in = above(*signal), above(*background)
    events = np.square(let_in) / above(background[0], np.square(background[1])).clip(1e-300)
    (allowed,) = np.nonzero((events >= min_background - 1e-9) & (kept > 0) & (let_in > 0))
    if not len(allowed):
        return None
    merits = merit(goal, kept[allowed], let_in[allowed], alpha)
    best = int(merits.argmin() if goal == "flux" else merits.argmax())
    at = allowed[best]
    is_last = let_in[at] == let_in[allowed[-1]] and allowed[-1] < len(thresholds) - 1
    return Optimum(float(thresholds[at]), kept[at], let_in[at], events[at], merits[best], is_last)
