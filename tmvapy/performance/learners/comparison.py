"""Which learners are tried on which samples, and the means over their trials."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from tabulate import tabulate
from tqdm import tqdm

from tmvapy.core import defaults
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, TmvapyError, TrainingError, warn
from tmvapy.core.executors import Processes
from tmvapy.io.pyroot.runtime import is_installed
from tmvapy.mva.analysis.loading import learners, load_analysis
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.engines.protocol import Sample
from tmvapy.mva.notebook import html_frame
from tmvapy.mva.training.plan import Plan
from tmvapy.performance.learners.trial import BOX, Trial, run_trial, scatter

#: Every learner of a band is judged on the same events, and some take milliseconds for each.
_MAX_TESTED = 20_000
_MAX_SETTINGS = 1000
_DIGITS = {"q": 2, "train_s": 1, "apply_us": 1}


@dataclass(frozen=True)
class Comparison:
    """The result of ``compare``. Printing it gives the summary."""

    #: One row per learner, band, target and fold.
    trials: pd.DataFrame
    #: One row per learner and target: the mean over the bands and folds, with its error.
    summary: pd.DataFrame

    def __str__(self) -> str:
        table = self._formatted()
        return tabulate(table.to_numpy().tolist(), list(table), disable_numparse=True)

    def _repr_html_(self) -> str:
        return html_frame("Learners on the same events", self._formatted())

    def _formatted(self) -> pd.DataFrame:
        """The summary as text, with each error beside its value."""

        def cell(row: Any, name: str) -> str:
            if not isinstance(row[name], float):
                return str(row[name])
            values = [row[name], *([row[f"{name}_error"]] if f"{name}_error" in row else [])]
            style = f".{_DIGITS.get(name, 4)}f"
            return "-" if np.isnan(row[name]) else " ± ".join(format(x, style) for x in values)

        names = [name for name in self.summary if not name.endswith("_error")]
        rows = [[cell(row, name) for name in names] for _, row in self.summary.iterrows()]
        return pd.DataFrame(rows, columns=names)


@dataclass(frozen=True)
class Learner:
    """A method with its settings, and the engine that trains it."""

    engine: str
    analysis: Analysis
    most_events: int = 2**62


def named_learners(analysis: Analysis, names: Sequence[str]) -> dict[str, Learner]:
    engines = defaults.ENGINES if analysis.is_regression else (BOX, *defaults.ENGINES)
    known = {name: Learner(name, analysis) for name in engines}
    for name, entry in learners(analysis.is_regression).items():
        changed = load_analysis(analysis, {"learner": name})
        known[name] = Learner("tmva", changed, entry.get("most_events", Learner.most_events))
    if unknown := [name for name in names if name not in known]:
        raise ConfigError(f"unknown method '{unknown[0]}'. Choose from {', '.join(known)}.")
    if not is_installed() and not names:
        warn("ROOT is not installed, so TMVA's learners are left out")
        names = [name for name, learner in known.items() if learner.engine != "tmva"]
    return {name: known[name] for name in names or known}


def scanned_learners(
    analysis: Analysis, scan: Mapping[str, Sequence[Any]], engine: str
) -> dict[str, Learner]:
    if others := [key for key in scan if not key.startswith(f"{engine}.")]:
        raise ConfigError(
            f"cannot scan {others[0]}: with the engine {engine}, only the keys {engine}.* change the learner"
        )
    if not 0 < np.prod([float(len(values)) for values in scan.values()]) <= _MAX_SETTINGS:
        raise ConfigError(f"a scan takes 1 to {_MAX_SETTINGS} combinations")
    changes = [
        [f"{k}={v}" for k, v in zip(scan, values, strict=True)]
        for values in product(*scan.values())
    ]
    return {
        " ".join(
            change.removeprefix(f"{engine}.").removeprefix("options.") for change in listed
        ): Learner(engine, load_analysis(analysis, listed))
        for listed in changes
    }


def run_trials(
    plan: Plan, chosen: dict[str, Learner], folds: int, rejection: float, jobs: int, progress: bool
) -> Comparison:
    """Tries each learner on each band: in ``folds``, or with 0 on the held-out events."""
    places = list(_trials(plan, chosen, folds, rejection))
    if not places:
        raise TrainingError(
            "no band has enough events. Check the selection and the edges with train --dry-run."
        )

    rows = {id(trial): place for trial, place in places}
    resampled: dict[int, dict[str, Array]] = {key: {} for key in rows}
    outcomes = Processes(jobs).run(run_trial, [trial for trial, _ in places])
    for trial, outcome in tqdm(outcomes, total=len(rows), unit="trial", disable=not progress):
        if isinstance(outcome, TmvapyError):
            warn(f"{trial.name} failed in {plan.grid.label(trial.band, trial.target)}: {outcome}")
        else:
            rows[id(trial)] |= outcome.figures
            resampled[id(trial)] = outcome.resampled
    trials = pd.DataFrame(rows.values())
    if "train_s" not in trials:
        raise TrainingError("every learner failed")
    return Comparison(trials, _summary(trials, list(resampled.values())))


def _trials(
    plan: Plan, chosen: dict[str, Learner], folds: int, rejection: float
) -> Iterator[tuple[Trial, dict[str, Any]]]:
    """Every trial to run, each with the first columns of its row."""
    # A chain fits these to its events.
    fitted = {"variables": plan.analysis.variables, "axes": plan.analysis.axes}
    for band in plan.bands:
        for target, pair in band.samples.items():
            for fold, (train, test) in enumerate(
                _folds(pair[0], plan.analysis, folds) if folds else [pair]
            ):
                tested, scale = test.thinned(_MAX_TESTED), band.standardisations.get(target)
                for name, learner in chosen.items():
                    used = train.thinned(learner.most_events)
                    place = {"learner": name, "band": band.index} | (
                        {"target": target} if target else {}
                    )
                    place |= {"fold": fold} if folds else {}
                    place |= {
                        "events": len(used.for_learner().weights),
                        "subsampled": len(used.weights) < len(train.weights),
                    }
                    yield (
                        Trial(
                            name,
                            learner.engine,
                            learner.analysis.model_copy(update=fitted),
                            band.index,
                            target,
                            scale,
                            used,
                            tested,
                            rejection,
                        ),
                        place,
                    )


def _folds(sample: Sample, analysis: Analysis, count: int) -> list[tuple[Sample, Sample]]:
    """The training and test sample of each fold."""
    # They come from the training events alone, so the held-out ones can still judge a scan's choice.
    place = count * sample.place(analysis.test_fraction)
    fold = np.ceil(place).clip(1, count)
    # The place within its fold is an event's new draw, or one fold would be all validation events.
    sample = replace(sample, draw=1 - (place - fold + 1) * (1 - analysis.test_fraction))
    pairs = [(sample.take(fold != k), sample.take(fold == k)) for k in range(1, count + 1)]
    parts = (part.for_learner() for pair in pairs for part in pair)
    if any(len(np.unique(part.is_signal)) < len(analysis.roles) for part in parts):
        raise TrainingError(f"a band has too few events or groups for {count} folds")
    return pairs


def _mean_deviation(resampled: Array) -> Array:
    """Per resampling, the mean over the trials of how far each lies from its own mean.

    A trial without a value in a resampling adds nothing to it.
    """
    return np.nan_to_num(resampled - np.nanmean(resampled, axis=1, keepdims=True)).mean(axis=0)


def _summary(trials: pd.DataFrame, resampled: list[dict[str, Array]]) -> pd.DataFrame:
    """Each learner's means, with errors from the same means in each resampling.

    A learner that failed anywhere gets no mean, which would be one of easier bands.
    """
    keys = [name for name in ("target", "learner") if name in trials]
    figures = [
        name for name in trials if name not in (*keys, "band", "fold", "events", "subsampled")
    ]
    rows = []
    for values, of_learner in trials.groupby(keys, sort=False):
        row = dict(zip(keys, values, strict=True)) | {
            "subsampled": "yes" if of_learner.subsampled.any() else ""
        }
        for name in figures:
            column = of_learner[name].to_numpy()
            if name.endswith("_error") and not np.isnan(column).any():
                parts = [
                    resampled[index][name.removesuffix("_error")] for index in of_learner.index
                ]
                row[name] = scatter(_mean_deviation(np.array(parts)))
            else:
                row[name] = column.mean()
        rows.append(row | {"train_s": row["train_s"] * of_learner.band.nunique()})
    return pd.DataFrame(rows)
