"""``tmvapy.apply``."""

import logging
import uuid
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core import provenance
from tmvapy.core.arrays import Array
from tmvapy.core.cluster import connect
from tmvapy.core.errors import ConfigError, InputError, check_all, warn
from tmvapy.core.executors import (
    Inline,
    WorkerDiedError,
    count_jobs,
    for_files,
    read_ahead,
    result_of,
)
from tmvapy.core.files import PathLike, remove_partials
from tmvapy.io.columns import copied
from tmvapy.io.events import open_events
from tmvapy.io.root.writing import write_tree
from tmvapy.io.source import CHUNK_SIZE, Source, blaming
from tmvapy.mva.analysis.schema import STEREO_OUTPUTS
from tmvapy.mva.application.destinations import TREES, destinations, mark_of_failure
from tmvapy.mva.application.scorer import IN_TRAINING, Scorer, ScoringOptions, Tally, open_scorer
from tmvapy.mva.kinds.eventdisplay_set import Options
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.recognition import open_model

log = logging.getLogger("tmvapy")

_REASONS = {
    "failed_selection": "failed the selection",
    "outside_bands": "lie outside the bands",
    "in_untrained_bands": "lie in untrained bands",
    "unusable_input": "have a failed, NaN or infinite input",
    "far_from_training": "have an input far from all in training, such as a mark of failure",
    IN_TRAINING: "of the scored were trained on, and look better than other events would",
    "scored_beyond_training": "of the scored have an input beyond the range of the training events",
}


@dataclass(frozen=True)
class Applied:
    """One written file. ``counts`` has the events, the scored ones, and the others by reason."""

    input: str
    output: Path
    counts: dict[str, int]

    def __str__(self) -> str:
        return f"{self.output}: {_summary(self.counts)}"


def _summary(counts: Mapping[str, int]) -> str:
    scored = f"{counts['scored']:,} of {counts['events']:,} events scored"
    others = [f"{n:,} {why}" for key, why in _REASONS.items() if (n := counts.get(key))]
    return "; ".join([scored, *others])


def _warn_of_unscored(counts_by_input: Mapping[str, Mapping[str, int]]) -> None:
    for name, counts in list(counts_by_input.items()):
        if counts["events"] and not counts["scored"]:
            others = sum(c["events"] > 0 and not c["scored"] for c in counts_by_input.values()) - 1
            further = f", nor in {others} other inputs" if others else ""
            warn(f"no event gets a score in {name} ({_summary(counts)}){further}")
            return


def apply(
    model: PathLike,
    inputs: Any,
    output: PathLike | None = None,
    *,
    engine: str = "tmva",
    jobs: int | None = None,
    scheduler: Any = None,
    cut: str | float | None = None,
    copy: Sequence[str] = (),
    macro: PathLike | None = None,
    cut_file: PathLike | None = None,
    epoch: str | None = None,
    energy: str | None = None,
    any_layout: bool = False,
    suffix: str | None = None,
    overwrite: bool = False,
    chunk_size: int = CHUNK_SIZE,
) -> Any:
    """Scores every row of ``inputs``, and keeps their order.

    Without ``output`` it returns a DataFrame, with the counts in ``attrs["counts"]``. With it, it
    writes one tree per input, and returns a list of Applied.

    Parameters
    ----------
    model
        A Model, a model folder, a lone weight XML, or a folder of Eventdisplay's BDTs.
    inputs
        A path, glob, file list, DataFrame, TTree, TChain or RDataFrame, or a list of them.
    output
        A ROOT file for one input, or a folder that receives ``NAME.suffix.root`` for each.
    engine
        "tmva" evaluates with TMVA::Reader, and "fast" with a numba kernel, to the same scores.
    scheduler
        The address of a Dask scheduler, or a ``distributed.Client``, to run each file there.
    cut
        The cut behind ``Is_Gamma``: one of the analysis' names, or a gamma efficiency.
    copy
        Columns to copy to the output, besides the run and event numbers.
    macro
        A C++ file whose functions the formulas may call. It is compiled and run.
    cut_file, epoch, energy
        For a folder of Eventdisplay's BDTs: its ANASUM cut file, the epoch in that, and the branch
        that chooses the energy bin.
    any_layout
        Also score inputs that were made otherwise than the training's, or whose bulk lies elsewhere.
    overwrite
        Also replace a file that ``apply`` did not write. An input is never replaced.
    """
    jobs = count_jobs(jobs)
    if chunk_size < 1:
        raise ConfigError(f"the chunk size must be at least 1, not {chunk_size}")
    copy = (copy,) if isinstance(copy, str) else tuple(copy)
    options = Options(Path(cut_file) if cut_file else None, epoch, energy)
    scorer = open_scorer(open_model(model, macro, options), ScoringOptions(engine, cut, any_layout))
    sources = open_events(inputs, [*scorer.columns, *copy])
    check_all(scorer.check_setup, sources)
    for source in sources:
        if not source.ordered:
            raise InputError(
                f"{source.name}: with implicit multithreading its rows have no fixed order. "
                "Use Model.define, or make the frame after ROOT.DisableImplicitMT()."
            )
    if output is None:
        if scheduler is not None:
            raise ConfigError("a cluster writes files, so it needs an output")
        return _to_frame(scorer, sources, copy, chunk_size, jobs)

    paths = destinations(
        sources, output, suffix, scorer.model.task, scorer.model.files(), overwrite
    )
    run = uuid.uuid4()
    try:
        with connect(scheduler, output=paths[0].parent) as cluster:
            executor = for_files([source.path for source in sources], jobs, cluster)
            threads = jobs if isinstance(executor, Inline) else 1
            tasks = [
                _FileTask(
                    run,
                    scorer.model,
                    scorer.options,
                    source,
                    path,
                    Path.cwd(),
                    copy,
                    chunk_size,
                    threads,
                )
                for source, path in zip(sources, paths, strict=True)
            ]
            outcomes = {task.output: result for task, result in executor.run(_apply_file, tasks)}
    finally:
        _scorers.pop(run, None)
    remove_partials(paths)
    for source, path in zip(sources, paths, strict=True):
        if isinstance(outcomes[path], WorkerDiedError):
            outcomes[path] = WorkerDiedError(f"{source.name}: {outcomes[path]}")
    applied = check_all(result_of, (outcomes[path] for path in paths))
    _warn_of_unscored({done.input: done.counts for done in applied})
    return applied


@dataclass(frozen=True)
class _FileTask:
    run: uuid.UUID
    model: StoredModel
    options: ScoringOptions
    source: Source
    output: Path
    #: The caller's working folder, which a cluster's workers do not share.
    folder: Path
    copy: tuple[str, ...]
    chunk_size: int
    threads: int


#: The scorer of the latest run, so that a process books each band once for all its files.
_scorers: dict[uuid.UUID, Scorer] = {}


def _apply_file(task: _FileTask) -> Applied:
    model, source = task.model, task.source
    if (scorer := _scorers.get(task.run)) is None:
        _scorers.clear()
        scorer = _scorers[task.run] = Scorer(model, task.options)
    tally = scorer.begin(source)
    record = provenance.record(
        "apply",
        scorer.engine.versions(),
        engine=task.options.engine,
        input=source.name,
        input_path=source.path and str(source.path.resolve()),
        cut=task.options.cut,
        macro=model.macro.record if model.macro else None,
        counts=tally.counts,
        model=model.provenance(),
    )
    chunks = _scored(scorer, source, task.copy, task.chunk_size, task.threads, tally)
    if mark := mark_of_failure(task.output, model.task):
        chunks = (
            chunk | {name: np.nan_to_num(chunk[name], nan=mark) for name in STEREO_OUTPUTS}
            for chunk in chunks
        )
    with blaming(source.name):
        threaded = task.threads > 1 and bool(source.path)
        write_tree(
            task.folder / task.output,
            TREES[model.task],
            read_ahead(chunks, threaded),
            record,
            tidy=False,
        )
    return Applied(source.name, task.output, dict(tally.counts))


def _scored(
    scorer: Scorer,
    source: Source,
    copy: Sequence[str],
    chunk_size: int,
    threads: int,
    tally: Tally,
) -> Iterator[dict[str, Array]]:
    chunks = source.chunks([*tally.columns, *source.id_columns, *copy], chunk_size)
    for chunk in read_ahead(chunks, threaded=threads > 1 and bool(source.path)):
        results = scorer(chunk, threads, tally)
        yield copied(chunk, source.id_columns, copy, results) | results
    scorer.finish(tally)


def _to_frame(
    scorer: Scorer, sources: list[Source], copy: Sequence[str], chunk_size: int, threads: int
) -> Any:
    import pandas as pd

    frames, counts = [], {}
    total: Counter[str] = Counter()
    for source in sources:
        tally = scorer.begin(source)
        with blaming(source.name):
            parts = list(_scored(scorer, source, copy, chunk_size, threads, tally))
        columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
        frames.append(pd.DataFrame(columns, index=source.index, copy=False))
        log.info(f"{source.name}: {_summary(tally.counts)}")
        counts[source.name] = tally.counts
        total.update(tally.counts)
    _warn_of_unscored(counts)
    frame = frames[0] if len(frames) == 1 else pd.concat(frames, ignore_index=True)
    frame.attrs["counts"] = dict(total)
    return frame
