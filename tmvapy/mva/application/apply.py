"""``tmvapy.apply``."""

import logging
import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack, overload

import numpy as np

from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import as_list
from tmvapy.core.arrays import Array
from tmvapy.core.cluster import connect
from tmvapy.core.errors import ConfigError, InputError, check_all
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
from tmvapy.io.score_tables import write_scores
from tmvapy.io.source import Source, blaming
from tmvapy.mva.application.applied import Applied, summary, warn_of_unscored
from tmvapy.mva.application.destinations import TREES, destinations
from tmvapy.mva.application.eventdisplay_friends import is_stereo_friend, with_marks_of_failure
from tmvapy.mva.application.scorer import Scorer, ScoringOptions, Tally, open_scorer
from tmvapy.mva.kinds.eventdisplay_set import Options
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.recognition import open_model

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
    macro: PathLike | None
    cut_file: PathLike | None
    epoch: str | None
    energy: str | None
    any_layout: bool
    suffix: str | None
    overwrite: bool
    chunk_size: int


@overload
def apply(
    model: PathLike, inputs: Any, output: None = None, **options: Unpack[ApplyOptions]
) -> "pd.DataFrame": ...
@overload
def apply(
    model: PathLike, inputs: Any, output: PathLike, **options: Unpack[ApplyOptions]
) -> list[Applied]: ...
def apply(
    model: PathLike,
    inputs: Any,
    output: PathLike | None = None,
    *,
    engine: str = defaults.ENGINE,
    jobs: int | None = None,
    scheduler: Any = None,
    cut: str | float | None = None,
    copy: str | Sequence[str] = (),
    macro: PathLike | None = None,
    cut_file: PathLike | None = None,
    epoch: str | None = None,
    energy: str | None = None,
    any_layout: bool = False,
    suffix: str | None = None,
    overwrite: bool = False,
    chunk_size: int = defaults.CHUNK_SIZE,
) -> "pd.DataFrame | list[Applied]":
    """Scores every row of ``inputs``, and keeps their order.

    Parameters
    ----------
    model
        A Model, a model folder, a lone weight XML, or a folder of Eventdisplay's BDTs.
    inputs
        A path, glob, file list, DataFrame, TTree, TChain or RDataFrame, or a list of them.
    output
        For one input, a file that ends in ``.root``, ``.parquet`` or ``.csv``. Or a folder that
        receives ``NAME.suffix.root`` for each input.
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

    Returns
    -------
    pandas.DataFrame or list of Applied
        Without ``output``, the scores, with the counts of events in ``attrs["counts"]``. With it,
        the ``input``, ``output`` and ``counts`` of each written file.

    Examples
    --------
    >>> scores = tmvapy.apply("model", "run.root", engine="fast")
    >>> gamma_like = scores[scores["Is_Gamma"] == 1]
    >>> (written,) = tmvapy.apply("model", "run.root", "run.parquet", engine="fast")
    >>> written.counts["events"] == len(scores)
    True
    """
    jobs = count_jobs(jobs)
    if chunk_size < 1:
        raise ConfigError(f"the chunk size must be at least 1, not {chunk_size}")
    copy = tuple(as_list(copy))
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

    paths = destinations(sources, output, suffix, scorer, overwrite)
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
    cut_flow: Tally,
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
    frame.attrs["counts"] = dict(total)
    return frame
