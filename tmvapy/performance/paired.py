"""How much better one model does than another on the same events, and how sure that is.

Each figure is a function of the events' weights. A resampling repeats each shower a Poisson
number of times, alike for both models, and sets every cut anew.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from tabulate import tabulate

from tmvapy.core.arrays import Array
from tmvapy.core.statistics.scores import ONE_SIGMA
from tmvapy.mva.analysis.schema import Role

_RESAMPLINGS = 200
_MOST_ENERGY_BINS, _GAMMAS_PER_BIN = 10, 100

#: From the weights of the events, the value of one figure for the first model and for the other.
type _Figure = Callable[[Array], Sequence[float]]


def differences(
    names: Sequence[str],
    classes: dict[Role, tuple[pd.DataFrame, list[pd.DataFrame]]],
    gamma_efficiency: float,
) -> pd.DataFrame:
    """Each further model against the first. A class has its events and each model's response."""
    (gammas, to_gammas), (hadrons, to_hadrons) = classes["signal"], classes["background"]
    rows = []
    for index, name in enumerate(names[1:], 1):
        events = pd.concat([gammas, hadrons], ignore_index=True)
        is_gamma = np.arange(len(events)) < len(gammas)
        pair = [pd.concat([to_gammas[i], to_hadrons[i]], ignore_index=True) for i in (0, index)]
        weights = events.weight.to_numpy(float)

        # What neither scores is no part of the comparison.
        counts = (pair[0].zeta.notna() | pair[1].zeta.notna()).to_numpy()
        cuts = _Cuts(pair, is_gamma, counts, gamma_efficiency)
        figures = dict(cuts.figures())
        kept = dict.fromkeys(figures, cuts.equal_efficiency(weights))
        figures |= _resolutions(pair, is_gamma)
        resampled = np.array(
            [
                [figure(weights * repeats) for figure in figures.values()]
                for repeats in _resamplings(events.group.to_numpy())
            ]
        )
        for place, (title, figure) in enumerate(figures.items()):
            row = {"model": name, "figure": title, "gamma_efficiency": kept.get(title, np.nan)}
            rows.append(row | _compared(title, figure(weights), resampled[:, place]))
    return pd.DataFrame(rows)


def in_words(table: pd.DataFrame) -> str:
    """The table of ``differences``, with each error beside its value. Empty for one model."""
    if table.empty:
        return ""
    text = tabulate(*cells(table), disable_numparse=True)
    return f"Against the first model, on the same events. Less is better, but for the bias.\n{text}"


def cells(table: pd.DataFrame) -> tuple[list[list[str]], list[str]]:
    """The table of ``differences`` as rows of text, and their headers."""

    def shown(form: str, *values: float) -> str:
        known = (format(value, form) if np.isfinite(value) else "?" for value in values)
        return " ± ".join(known) if np.isfinite(values[0]) else "-"

    rows = [
        [
            row.model,
            row.figure,
            shown(".3f", row.gamma_efficiency),
            shown(".4g", row.first),
            shown(".4g", row.value),
            shown(".2g", row.difference, row.difference_error),
            shown(".3f", row.ratio, row.ratio_error),
        ]
        for row in table.itertuples()
    ]
    return rows, ["model", "figure", "gammas kept", "first", "this", "difference", "ratio"]


def _resamplings(groups: Array) -> Iterator[Array]:
    """How often each event is repeated."""
    showers, shower = np.unique(groups, return_inverse=True)
    generator = np.random.default_rng(0)
    for _ in range(_RESAMPLINGS):
        yield generator.poisson(size=len(showers))[shower]


def _compared(title: str, values: Sequence[float], resampled: Array) -> dict[str, Any]:
    first, value = values
    usable = resampled[np.isfinite(resampled).all(axis=1)]

    def error_of(factor: float) -> float:
        """That of ``value - factor * first``. Figures that never vary tell nothing of it."""
        if len(usable) < 2 or not np.ptp(usable, axis=0).any():
            return np.nan
        return float(np.std(usable[:, 1] - factor * usable[:, 0], ddof=1))

    has_ratio = first > 0 and title != "energy bias"
    return {
        "first": first,
        "value": value,
        "difference": value - first,
        "difference_error": error_of(1),
        "ratio": value / first if has_ratio else np.nan,
        "ratio_error": error_of(value / first) / first if has_ratio and value else np.nan,
    }


class _Cuts:
    """Two models' cuts at equal gamma efficiency, among the events that ``counts`` marks."""

    def __init__(
        self, pair: list[pd.DataFrame], is_gamma: Array, counts: Array, wanted: float
    ) -> None:
        self._pair, self._is_gamma, self._counts, self._wanted = pair, is_gamma, counts, wanted
        self._scored_gammas = [is_gamma & answers.zeta.notna().to_numpy() for answers in pair]

    def equal_efficiency(self, weights: Array) -> float:
        """The wanted one, unless a model scores fewer gammas than that."""
        reach = min(weights @ scored for scored in self._scored_gammas)
        return float(min(self._wanted, reach / (weights @ (self._is_gamma & self._counts))))

    def figures(self) -> Iterator[tuple[str, _Figure]]:
        bands = [answers.band.to_numpy(int) for answers in self._pair]
        yield "background left", self._background_left(bands)
        if all("energy_tev" in answers for answers in self._pair):
            bins = map(_energy_bins, self._pair, self._scored_gammas)
            cells = [
                band * (_MOST_ENERGY_BINS + 1) + own for band, own in zip(bands, bins, strict=True)
            ]
            yield "background left, cut per energy", self._background_left(cells)

    def _background_left(self, cells: list[Array]) -> _Figure:
        rankings = [
            _Ranking(answers.zeta.to_numpy(), cell, self._is_gamma)
            for answers, cell in zip(self._pair, cells, strict=True)
        ]
        gammas, hadrons = self._is_gamma & self._counts, ~self._is_gamma & self._counts

        def figure(weights: Array) -> list[float]:
            with np.errstate(invalid="ignore", divide="ignore"):
                kept = self.equal_efficiency(weights) * (weights @ gammas)
                return [r.background(weights, kept) / (weights @ hadrons) for r in rankings]

        return figure


def _energy_bins(answers: pd.DataFrame, is_scored_gamma: Array) -> Array:
    """Bins of a model's own energy with equal numbers of gammas, so that its scale plays no part."""
    energy = answers.energy_tev.to_numpy()
    of_gammas = np.sort(energy[is_scored_gamma & np.isfinite(energy)])
    count = min(len(of_gammas) // _GAMMAS_PER_BIN, _MOST_ENERGY_BINS)
    edges = of_gammas[[len(of_gammas) * step // count for step in range(1, count)]]
    return np.where(np.isfinite(energy), np.searchsorted(edges, energy), _MOST_ENERGY_BINS)


class _Ranking:
    """One model's scored events, cell by cell and from the highest score down."""

    def __init__(self, zeta: Array, cell: Array, is_gamma: Array) -> None:
        scored = np.flatnonzero(np.isfinite(zeta))
        self._rows = scored[np.lexsort((-zeta[scored], cell[scored]))]
        self._is_gamma = is_gamma[self._rows]
        starts_cell = np.append(True, np.diff(cell[self._rows]) != 0)
        starts_level = starts_cell | np.append(True, np.diff(zeta[self._rows]) != 0)
        #: The events of one cell with one score are a level. Each cell is a range of levels.
        self._level = np.cumsum(starts_level) - 1
        self._bounds = np.append(self._level[starts_cell], self._level[-1] + 1)

    def background(self, weights: Array, gammas_kept: float) -> float:
        """The weight that passes when each cell keeps the same share of its gammas.

        A cut may split a level. A cell without gammas keeps that share of its background.
        """
        own = weights[self._rows]
        gammas, hadrons = (
            np.append(0, np.bincount(self._level, own * rows).cumsum())
            for rows in (self._is_gamma, ~self._is_gamma)
        )
        share, start, end = gammas_kept / gammas[-1], self._bounds[:-1], self._bounds[1:]
        wanted = np.minimum(gammas[start] + share * (gammas[end] - gammas[start]), gammas[end])
        last = np.searchsorted(gammas, wanted).clip(start + 1, end)
        part = (wanted - gammas[last - 1]) / (gammas[last] - gammas[last - 1])
        by_cut = hadrons[last - 1] + part * (hadrons[last] - hadrons[last - 1]) - hadrons[start]
        blindly = share * (hadrons[end] - hadrons[start])
        return float(np.where(gammas[end] > gammas[start], by_cut, blindly).sum())


def _resolutions(pair: list[pd.DataFrame], is_gamma: Array) -> dict[str, _Figure]:
    """As pyirf defines them, over all energies, on the gammas that both models reconstruct."""
    if not all({"true_theta_deg", "true_energy_tev"} <= set(answers) for answers in pair):
        return {}
    figures: dict[str, _Figure] = {}
    if angle := _quantiles([answers.true_theta_deg for answers in pair], is_gamma):
        figures["angular resolution (deg)"] = lambda w: [q[0] for q in angle(w, [ONE_SIGMA])]
    misses = [answers.get("energy_tev", np.nan) / answers.true_energy_tev - 1 for answers in pair]
    if miss := _quantiles(misses, is_gamma):
        tails = [(1 - ONE_SIGMA) / 2, (1 + ONE_SIGMA) / 2]
        figures["energy resolution"] = lambda w: [np.ptp(q) / 2 for q in miss(w, tails)]
        figures["energy bias"] = lambda w: [q[0] for q in miss(w, [0.5])]
    return figures


def _quantiles(
    pair: list[pd.Series], is_gamma: Array
) -> Callable[[Array, list[float]], list[Array]] | None:
    """From weights and shares, each column's quantiles among the gammas that have both values."""
    columns = [column.to_numpy(float) for column in pair]
    rows = np.flatnonzero(is_gamma & np.isfinite(columns).all(axis=0))
    orders = [rows[np.argsort(column[rows])] for column in columns]

    def quantiles(weights: Array, shares: list[float]) -> list[Array]:
        found = []
        for column, order in zip(columns, orders, strict=True):
            below = weights[order].cumsum()
            found.append(column[order[np.searchsorted(below, below[-1] * np.array(shares))]])
        return found

    return quantiles if len(rows) else None
