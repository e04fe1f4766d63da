"""Scores inputs with one banded model, into files or a DataFrame."""

import logging
import uuid
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

import numpy as np

from tmvapy.core import provenance
from tmvapy.core.arrays import Array
from tmvapy.core.cluster import connect
from tmvapy.core.errors import InputError, check_all
from tmvapy.core.executors import (
    Inline,
    WorkerDiedError,
    for_files,
    read_ahead,
    result_of,
)
from tmvapy.core.files import PathLike, remove_partials
from tmvapy.io.columns import copied
from tmvapy.io.events import open_events
from tmvapy.io.score_tables import write_scores
from tmvapy.io.source import Source, blaming
from tmvapy.mva.application.applied import Applied, summary, warn_of_unscored, with_boolean_flags
from tmvapy.mva.application.destinations import TREES, destinations
from tmvapy.mva.application.eventdisplay_friends import (
    is_classifier_friend,
    is_stereo_friend,
    tell_of_decision,
    with_decision,
    with_marks_of_failure,
)
from tmvapy.mva.application.scorer import CutFlow, Scorer, ScoringOptions, open_scorer
from tmvapy.mva.kinds.protocol import StoredModel

if TYPE_CHECKING:
    import pandas as pd

log = logging.getLogger("tmvapy")


class ApplyOptions(TypedDict, total=False):
    """The keywords of ``apply``, for editors and type checkers."""

    engine: str
    jobs: int | None
    scheduler: Any
    cut: str | float | None
    copy: str | Sequence[str]
    mapping: PathLike | None
    throughput: float | Mapping[Any, float] | None
    macro: PathLike | None
    cut_file: PathLike | None
    epoch: str | None
    energy: str | None
    any_layout: bool
    suffix: str | None
    overwrite: bool
    chunk_size: int


def apply_model(
    model: StoredModel,
    inputs: Any,
    output: PathLike | None,
    options: ScoringOptions,
    *,
    jobs: int,
    scheduler: Any,
    copy: tuple[str, ...],
    suffix: str | None,
    overwrite: bool,
    chunk_size: int,
) -> "pd.DataFrame | list[Applied]":
    """``tmvapy.apply`` for one banded model."""
    scorer = open_scorer(model, options)
    sources = open_events(inputs, [*scorer.columns, *copy])
    check_all(scorer.check_setup, sources)
    for source in sources:
        if not source.ordered:
            raise InputError(
                f"{source.name}: with implicit multithreading its rows have no fixed order. "
                "Use Model.define, or make the frame after ROOT.DisableImplicitMT()."
            )
    if output is None:
        return _to_frame(scorer, sources, copy, chunk_size, jobs)

    paths = destinations(sources, output, suffix, scorer, overwrite)
    if any(is_classifier_friend(*pair, model) for pair in zip(paths, sources, strict=True)):
        tell_of_decision(model, options.cut)
    return _to_files(scorer, sources, paths, copy, chunk_size, jobs, scheduler)


def _to_files(
    scorer: Scorer,
    sources: list[Source],
    paths: list[Path],
    copy: tuple[str, ...],
    chunk_size: int,
    jobs: int,
    scheduler: Any,
) -> list[Applied]:
    """Writes the scores of each source to its path. Raises once all that can be are written."""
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
    warn_of_unscored({done.input: done.counts for done in applied})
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
    cut_flow = scorer.begin(source)
    record = provenance.record(
        "apply",
        scorer.engine.versions(),
        engine=task.options.engine,
        input=source.name,
        input_path=source.path and str(source.path.resolve()),
        cut=task.options.cut,
        macro=model.macro.record if model.macro else None,
        counts=cut_flow.counts,
        model=model.provenance(),
    )
    chunks = _scored(scorer, source, task.copy, task.chunk_size, task.threads, cut_flow)
    if is_stereo_friend(task.output, model.task):
        chunks = with_marks_of_failure(chunks)
    if is_classifier_friend(task.output, source, model):
        chunks = with_decision(chunks)
    with blaming(source.name):
        threaded = task.threads > 1 and bool(source.path)
        write_scores(
            task.folder / task.output,
            TREES[model.task],
            read_ahead(chunks, threaded),
            record,
            tidy=False,
        )
    return Applied(source.name, task.output, dict(cut_flow.counts))


def _scored(
    scorer: Scorer,
    source: Source,
    copy: Sequence[str],
    chunk_size: int,
    threads: int,
    cut_flow: CutFlow,
) -> Iterator[dict[str, Array]]:
    """The output columns of ``source``, chunk by chunk."""
    chunks = source.chunks([*cut_flow.columns, *source.id_columns, *copy], chunk_size)
    for chunk in read_ahead(chunks, threaded=threads > 1 and bool(source.path)):
        results = scorer(chunk, threads, cut_flow)
        yield copied(chunk, source.id_columns, copy, results) | results
    scorer.finish(cut_flow)


def _to_frame(
    scorer: Scorer, sources: list[Source], copy: Sequence[str], chunk_size: int, threads: int
) -> "pd.DataFrame":
    """The scores of all sources, one after the other."""
    import pandas as pd

    frames, counts = [], {}
    total: Counter[str] = Counter()
    for source in sources:
        cut_flow = scorer.begin(source)
        with blaming(source.name):
            parts = list(_scored(scorer, source, copy, chunk_size, threads, cut_flow))
        columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
        frames.append(pd.DataFrame(columns, index=source.index, copy=False))
        log.info(f"{source.name}: {summary(cut_flow.counts)}")
        counts[source.name] = cut_flow.counts
        total.update(cut_flow.counts)
    warn_of_unscored(counts)
    frame = frames[0] if len(frames) == 1 else pd.concat(frames, ignore_index=True)
    frame = with_boolean_flags(frame)
    frame.attrs["counts"] = dict(total)
    return frame
