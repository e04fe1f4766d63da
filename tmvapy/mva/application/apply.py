"""Scores inputs with a model of any kind, into files or a DataFrame."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

import numpy as np

from tmvapy.core import provenance
from tmvapy.core.cluster import connect
from tmvapy.core.errors import InputError, check_all
from tmvapy.core.executors import Inline, for_files, in_order, read_ahead, result_of
from tmvapy.core.files import PathLike, remove_partials
from tmvapy.io.images.subarray import Telescopes
from tmvapy.io.score_tables import per_event, write_scores
from tmvapy.io.source import Source
from tmvapy.mva.application.applied import Applied, summary, warn_of_unscored, with_boolean_flags
from tmvapy.mva.application.destinations import destinations, names_a_file
from tmvapy.mva.application.eventdisplay_friends import (
    is_classifier_friend,
    is_stereo_friend,
    tell_of_decision,
    with_decision,
    with_marks_of_failure,
)
from tmvapy.mva.engines import get_engine
from tmvapy.mva.scoring.scorer import Scorer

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
    telescopes: Telescopes | None
    throughput: float | Mapping[Any, float] | None
    macro: PathLike | None
    cut_file: PathLike | None
    epoch: str | None
    energy: str | None
    any_layout: bool
    suffix: str | None
    format: str | None
    overwrite: bool
    chunk_size: int | None


def apply_model(
    scorer: Scorer,
    sources: list[Source],
    output: PathLike | None,
    *,
    jobs: int,
    scheduler: Any = None,
    copy: tuple[str, ...] = (),
    suffix: str | None = None,
    ending: str = "root",
    overwrite: bool = False,
    chunk_size: int | None = None,
) -> "pd.DataFrame | list[Applied]":
    """``tmvapy.apply``, for the sources that the scorer has opened."""
    for source in sources:
        if not source.ordered:
            raise InputError(
                f"{source.name}: with implicit multithreading its rows have no fixed order. "
                "Use Model.define, or make the frame after ROOT.DisableImplicitMT()."
            )
    if output is None or names_a_file(output, scorer.endings):
        sources = scorer.joined(sources)
    if output is None:
        return to_frame(scorer, sources, jobs, copy, chunk_size)

    paths = destinations(sources, output, suffix, ending, scorer, overwrite)
    if any(is_classifier_friend(*pair, scorer.model) for pair in zip(paths, sources, strict=True)):
        tell_of_decision(scorer.model, scorer.options.cut)
    with connect(scheduler, output=paths[0].parent) as cluster:
        executor = for_files([source.path for source in sources], jobs, cluster)
        threads = jobs if isinstance(executor, Inline) else 1
        tasks = [
            _FileTask(scorer, source, path, Path.cwd(), copy, chunk_size, threads)
            for source, path in zip(sources, paths, strict=True)
        ]
        outcomes = list(in_order(executor, _apply_file, tasks, lambda task: task.source.name))
    remove_partials(paths)
    applied = check_all(result_of, outcomes)
    warn_of_unscored({done.input: done.counts for done in applied})
    return applied


@dataclass(frozen=True)
class _FileTask:
    scorer: Scorer
    source: Source
    output: Path
    #: The caller's working folder, which a cluster's workers do not share.
    folder: Path
    copy: tuple[str, ...]
    chunk_size: int | None
    threads: int


def _apply_file(task: _FileTask) -> Applied:
    scorer, source, model = task.scorer, task.source, task.scorer.model
    counts: Counter[str] = Counter()
    record = provenance.record(
        "apply",
        get_engine(scorer.options.engine).versions(),
        engine=scorer.options.engine,
        **scorer.provenance(source),
        input_path=source.path and str(source.path.resolve()),
        cut=scorer.options.cut,
        counts=counts,
        model=model.provenance(),
    )
    chunks: Iterator[Any] = scorer.events(source, counts, task.copy, task.chunk_size, task.threads)
    if is_stereo_friend(task.output, model.task):
        chunks = with_marks_of_failure(chunks)
    if is_classifier_friend(task.output, source, model):
        chunks = with_decision(chunks)
    with source.blaming():
        write_scores(
            task.folder / task.output,
            scorer.tree,
            read_ahead(chunks, threaded=task.threads > 1 and bool(source.path)),
            record,
            tidy=False,
            lineage=lambda: scorer.lineage(source),
            made_from=source.path,
        )
    return Applied(source.name, task.output, dict(counts))


def to_frame(
    scorer: Scorer,
    sources: list[Source],
    threads: int,
    copy: Sequence[str] = (),
    chunk_size: int | None = None,
) -> "pd.DataFrame":
    """The results per event of all sources, one after the other."""
    import pandas as pd

    frames, by_source = [], {}
    total: Counter[str] = Counter()
    for source in sources:
        counts: Counter[str] = Counter()
        with source.blaming():
            parts = list(map(per_event, scorer.events(source, counts, copy, chunk_size, threads)))
        columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
        frames.append(pd.DataFrame(columns, index=source.index, copy=False))
        log.info(f"{source.name}: {summary(counts)}")
        by_source[source.name] = counts
        total.update(counts)
    warn_of_unscored(by_source)
    frame = frames[0] if len(frames) == 1 else pd.concat(frames, ignore_index=True)
    frame = with_boolean_flags(frame)
    frame.attrs["counts"] = dict(total)
    return frame
