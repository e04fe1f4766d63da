"""What the held-out showers say of a trained chain."""

import numpy as np
from scipy.stats import spearmanr

from tmvapy.chain.event_table import EventTable
from tmvapy.core.arrays import Array
from tmvapy.core.statistics.binned import energy_edges, resolution
from tmvapy.mva.kinds.trained import Classifier, TrainedModel

#: An estimate counts as learnt if it is this many standard deviations better than chance.
_SIGMAS = 3


def resolution_rows(gammas: EventTable) -> list[dict[str, float | None]]:
    """Angular and energy resolution, and bias, per bin of true energy."""
    if "energy_tev" not in gammas.columns:
        return []
    true, found, theta = (
        np.asarray(gammas.columns[name], float)
        for name in ("true_energy_tev", "energy_tev", "true_theta_deg")
    )
    if not (has_result := np.isfinite(found)).any():
        return []
    true, found, theta = true[has_result], found[has_result], theta[has_result]
    table = resolution(true, found, theta, energy_edges(true))
    return table.astype(object).where(table.notna(), None).to_dict("records")


def what_was_not_learnt(gammas: EventTable, last: TrainedModel) -> list[str]:
    """A sentence for each of direction, energy and class that is no better than chance."""
    notes = []
    showers = len(np.unique(gammas.values("shower_key")))
    pairs = {
        "energy": [("energy_tev", "true_energy_tev")],
        "direction": [("x_deg", "true_x_deg"), ("y_deg", "true_y_deg")],
    }
    for quantity, columns in pairs.items():
        correlations = [_correlation(gammas, *pair) for pair in columns]
        known = [value for value in correlations if value is not None]
        if known and max(known) < _SIGMAS / np.sqrt(showers):
            notes.append(
                f"the chain has learnt nothing of the {quantity}: on held-out gammas, its rank "
                f"correlation with the truth is {max(known):.2f}. Check the truth of the inputs."
            )
    if isinstance(last, Classifier):
        results = [forest.performance for forest in last.manifest.bands if forest.performance]
        if not any(_beats_chance(r.test.auc, r.effective_events) for r in results):
            notes.append(
                "the chain has learnt nothing of the class: on held-out events, its AUC is "
                f"{max(r.test.auc for r in results):.2f}. Check what -s and -b hold."
            )
    return notes


def _correlation(gammas: EventTable, estimate: str, truth: str) -> float | None:
    """None where there is nothing to learn, as for the direction of a point source."""
    if not (gammas.is_filled(estimate) and gammas.is_filled(truth)):
        return None
    found, true = (np.asarray(gammas.columns[name], float) for name in (estimate, truth))
    is_known: Array = np.isfinite(found) & np.isfinite(true)
    if is_known.sum() < 3 or np.ptp(true[is_known]) < 0.01:
        return None
    return float(spearmanr(found[is_known], true[is_known])[0]) if np.ptp(found[is_known]) else 0.0


def _beats_chance(auc: float, effective_events: dict[str, float] | None) -> bool:
    """By the variance of Mann and Whitney's statistic."""
    assert effective_events
    return auc - 0.5 > _SIGMAS * np.sqrt(sum(1 / (12 * n) for n in effective_events.values()))
