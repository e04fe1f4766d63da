"""``tmvapy.compare``."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from tabulate import tabulate
from tqdm import tqdm

from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import as_list
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, TmvapyError, TrainingError, require_all, warn
from tmvapy.core.executors import Processes, count_jobs
from tmvapy.core.files import PathLike
from tmvapy.core.result_folders import check_results, write_csv, writing_results
from tmvapy.io.pyroot.runtime import is_installed
from tmvapy.mva.analysis.engine_keys import check_engine_keys, check_overrides
from tmvapy.mva.analysis.loading import AnalysisLike, Overrides, learners, load_analysis
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.engines import get_engine
from tmvapy.mva.engines.protocol import Sample
from tmvapy.mva.training.plan import Plan
from tmvapy.mva.training.train import TrainingOptions
from tmvapy.performance.learners.trial import BOX, Trial, run_trial, scatter
from tmvapy.performance.notebook import html_table
from tmvapy.recipes import recipe_for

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
        return html_table("Learners on the same events", self._formatted())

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
class _Learner:
    """A method with its settings, and the engine that trains it."""

    engine: str
    analysis: Analysis
    most_events: int = 2**62


def compare(
    analysis: AnalysisLike,
    signal: Any,
    background: Any = None,
    output: PathLike | None = None,
    *,
    stage: str | None = None,
    methods: str | Sequence[str] = (),
    scan: Mapping[str, Any] | None = None,
    folds: int = defaults.FOLDS,
    rejection: float = defaults.REJECTION,
    overrides: Overrides = (),
    engine: str = defaults.ENGINE,
    mapping: PathLike | None = None,
    macro: PathLike | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
    overwrite: bool = False,
    progress: bool = False,
) -> Comparison:
    """Trains many learners on the bands and the split of one analysis, and measures them alike.

    The parameters that are not listed here are those of ``train``.

    Parameters
    ----------
    output
        A folder for the tables.
    stage
        Of a chain: the one to compare learners for, by default the last. ``engine`` trains those
        before it, which give their columns out of fold, as in ``train``.
    methods
        Names of learners, or "tmva" and "fast" for the analysis' own, or "box". By default, all.
    scan
        In place of methods: values for keys such as "tmva.options.MaxDepth". Every combination is
        trained by ``engine``, and cross-validated in ``folds`` parts of the training events.
    rejection
        The share of the background at which Eff@Rej is read. Rej@Eff and Q are read at the
        analysis' gamma efficiency.

    Returns
    -------
    Comparison
        Every trial, and the summary per learner.

    Examples
    --------
    >>> result = tmvapy.compare(
    ...     {"variables": ["MRSW", "MRSL"]}, "gamma.root", "off.root", methods="fast"
    ... )
    >>> result.summary.learner.tolist()
    ['fast']
    """
    jobs = count_jobs(jobs)
    options = TrainingOptions(
        engine, jobs, mapping=mapping, macro=macro, any_layout=any_layout, progress=progress
    )
    recipe = recipe_for(analysis)(analysis, overrides, signal, background, options)
    names = list(recipe.stages)
    stage = names[-1] if stage is None else stage
    if stage not in names:
        known = f"Choose from {', '.join(names)}." if any(names) else "Only a chain has stages."
        raise ConfigError(f"there is no stage '{stage}' with forests. {known}")
    settings = recipe.stages[stage]
    earlier = [recipe.stages[name] for name in names[: names.index(stage)]]
    methods = as_list(methods)
    scan = {key: as_list(values) for key, values in (scan or {}).items()}
    require_all(
        {
            "give methods or a scan, not both": not (methods and scan),
            "the folds must number 2 to 100": 2 <= folds <= 100,
            "the rejection must lie between 0 and 1": 0 < rejection < 1,
            "only a scan has folds": bool(scan) or folds == defaults.FOLDS,
            "only a scan takes an engine: name it as a method": bool(scan or earlier)
            or engine == defaults.ENGINE,
            "a regression has no background to reject": not settings.is_regression
            or rejection == defaults.REJECTION,
        }
    )
    chosen = _scanned(settings, scan, engine) if scan else _named(settings, methods)
    if scan:
        check_engine_keys(analysis, overrides, [*earlier, settings], engine)
    else:
        engines = {learner.engine for learner in chosen.values()}
        check_overrides(overrides, engines | {engine} if earlier else engines)
    for own in earlier:
        get_engine(engine).settings(own)
    for learner in chosen.values():
        if learner.engine != BOX:
            get_engine(learner.engine).settings(learner.analysis)
    check_results(output, "compare", overwrite)
    plan = recipe.plan(stage)
    places = list(_trials(plan, chosen, folds if scan else 0, rejection))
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
    result = Comparison(trials, _summary(trials, list(resampled.values())))
    if output is not None:
        record = provenance.record(
            "compare",
            analysis=settings.model_dump(mode="json"),
            stage=stage or None,
            engine_of_earlier_stages=engine if earlier else None,
            inputs=[part.model_dump(exclude={"path"}) for part in plan.inputs],
            learners={
                n: c.engine != BOX and get_engine(c.engine).settings(c.analysis)
                for n, c in chosen.items()
            },
            rejection=rejection,
        )
        with writing_results(output, record, overwrite) as folder:
            write_csv(result.trials, folder / "trials.csv")
            write_csv(result.summary, folder / "summary.csv")
    return result


def _named(analysis: Analysis, names: Sequence[str]) -> dict[str, _Learner]:
    engines = defaults.ENGINES if analysis.is_regression else (BOX, *defaults.ENGINES)
    known = {name: _Learner(name, analysis) for name in engines}
    for name, entry in learners(analysis.is_regression).items():
        changed = load_analysis(analysis, {"learner": name})
        known[name] = _Learner("tmva", changed, entry.get("most_events", _Learner.most_events))
    if unknown := [name for name in names if name not in known]:
        raise ConfigError(f"unknown method '{unknown[0]}'. Choose from {', '.join(known)}.")
    if not is_installed() and not names:
        warn("ROOT is not installed, so TMVA's learners are left out")
        names = [name for name, learner in known.items() if learner.engine != "tmva"]
    return {name: known[name] for name in names or known}


def _scanned(
    analysis: Analysis, scan: Mapping[str, Sequence[Any]], engine: str
) -> dict[str, _Learner]:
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
        ): _Learner(engine, load_analysis(analysis, listed))
        for listed in changes
    }


def _trials(
    plan: Plan, chosen: dict[str, _Learner], folds: int, rejection: float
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
