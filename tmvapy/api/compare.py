"""``tmvapy.compare``."""

from collections.abc import Mapping, Sequence
from typing import Any

from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import as_list
from tmvapy.core.errors import ConfigError, require_all
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.core.result_folders import check_results, write_csv, writing_results
from tmvapy.io.images.reading import ImageReading
from tmvapy.io.images.subarray import Telescopes
from tmvapy.mva.analysis.engine_keys import check_engine_keys, check_overrides
from tmvapy.mva.analysis.loading import AnalysisLike, Overrides
from tmvapy.mva.engines import get_engine
from tmvapy.mva.training.train import TrainingOptions
from tmvapy.performance.learners.comparison import (
    Comparison,
    named_learners,
    run_trials,
    scanned_learners,
)
from tmvapy.performance.learners.trial import BOX
from tmvapy.recipes import recipe_for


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
    telescopes: Telescopes | None = None,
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
        engine,
        jobs,
        reading=ImageReading(mapping, telescopes=telescopes),
        macro=macro,
        any_layout=any_layout,
        progress=progress,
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
            "only a scan takes an engine, or a stage with forests before it: name it as a method": bool(
                scan or earlier
            )
            or engine == defaults.ENGINE,
            "a regression has no background to reject": not settings.is_regression
            or rejection == defaults.REJECTION,
        }
    )
    chosen = scanned_learners(settings, scan, engine) if scan else named_learners(settings, methods)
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
    result = run_trials(plan, chosen, folds if scan else 0, rejection, options.jobs, progress)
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
