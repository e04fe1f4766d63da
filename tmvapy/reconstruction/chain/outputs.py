"""A chain's events as files, or as a DataFrame."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core import provenance
from tmvapy.core.arrays import Array
from tmvapy.core.cluster import connect
from tmvapy.core.errors import InputError, OutputError, check_all
from tmvapy.core.executors import Inline, WorkerDiedError, result_of
from tmvapy.core.files import PathLike, remove_partials
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.images.files import ImageInput
from tmvapy.io.root.writing import write_tree
from tmvapy.io.score_tables import write_scores, written_by_apply
from tmvapy.mva.application.applied import Applied, summary, warn_of_unscored, with_boolean_flags
from tmvapy.mva.application.destinations import (
    guard_destinations,
    names_a_file,
    output_name,
    paths_in_folder,
)
from tmvapy.mva.application.scorer import IN_TRAINING, ScoringOptions
from tmvapy.reconstruction.chain.applying import ChainPass, ChainScorer
from tmvapy.reconstruction.chain.storage import StoredChain

log = logging.getLogger("tmvapy")

_TREE = "events"
_DL2_ENDINGS = (".h5", ".hdf5")
_ENDINGS = (".root", ".parquet", ".csv", *_DL2_ENDINGS)


@dataclass(frozen=True)
class _FileTask:
    chain: StoredChain
    options: ScoringOptions
    inputs: list[ImageInput]
    output: Path
    #: The caller's working folder, which a cluster's workers do not share.
    folder: Path
    jobs: int


def to_frame(scorer: ChainScorer, files: list[ImageInput], jobs: int) -> Any:
    """The columns per event."""
    import pandas as pd

    run = ChainPass(scorer, files, jobs)
    frames = [pd.DataFrame(chunk, copy=False) for chunk in _per_event(_not_empty(run))]
    frame = with_boolean_flags(pd.concat(frames, ignore_index=True))
    log.info(f"{run.name}: {summary(run.counts)}")
    warn_of_unscored({run.name: run.counts})
    frame.attrs["counts"] = dict(run.counts)
    return frame


def to_files(
    scorer: ChainScorer,
    files: list[ImageInput],
    output: PathLike,
    suffix: str | None,
    overwrite: bool,
    jobs: int,
    scheduler: Any,
) -> list[Applied]:
    """One file with the events of all inputs, or a folder with a file for each."""
    by_path = _destinations(scorer.chain, files, output, suffix, overwrite)
    with connect(scheduler, output=next(iter(by_path)).parent) as cluster:
        tasks = [
            _FileTask(
                scorer.chain, scorer.options, inputs, path, Path.cwd(), 1 if cluster else jobs
            )
            for path, inputs in by_path.items()
        ]
        if cluster:
            outcomes = cluster.run(_apply_on_worker, tasks)
        else:
            outcomes = Inline().run(lambda task: _write(scorer, task), tasks)
        results = {task.output: outcome for task, outcome in outcomes}
    remove_partials(by_path)
    for path, outcome in results.items():
        if isinstance(outcome, WorkerDiedError):
            results[path] = WorkerDiedError(f"{by_path[path][0].path}: {outcome}")
    applied = check_all(result_of, (results[path] for path in by_path))
    warn_of_unscored({done.input: done.counts for done in applied})
    return applied


def _destinations(
    chain: StoredChain,
    files: list[ImageInput],
    output: PathLike,
    suffix: str | None,
    overwrite: bool,
) -> dict[Path, list[ImageInput]]:
    """The inputs of each output. Raises OutputError if writing one would destroy something."""
    is_ours = written_by_apply([IN_TRAINING])
    if names_a_file(output, _ENDINGS):
        by_path, made_from = {Path(output): files}, {}
        if _is_dl2(Path(output)):
            _check_dl2_inputs(Path(output), files)
            is_ours = _is_our_dl2
    else:
        suffix = "tmvapy" if suffix is None else suffix
        names = [(str(file.path), output_name(file.path, suffix)) for file in files]
        paths = paths_in_folder(Path(output), names)
        by_path = {path: [file] for path, file in zip(paths, files, strict=True)}
        made_from = {path: file.path for path, (file,) in by_path.items()}
    inputs = [*chain.files(), *(file.path for file in files)]
    guard_destinations(by_path, made_from, inputs, overwrite=overwrite, is_ours=is_ours)
    return by_path


def _is_dl2(path: Path) -> bool:
    return path.suffix.lower() in _DL2_ENDINGS


def _check_dl2_inputs(output: Path, files: list[ImageInput]) -> None:
    from tmvapy.io.ctapipe.dl2 import check_input

    if len(files) > 1:
        raise OutputError(
            f"{output}: a DL2 file is made from one input, and {len(files)} were given. "
            "Apply the chain to each, and join the outputs with ctapipe-merge."
        )
    check_input(files[0].path)


def _is_our_dl2(path: Path) -> bool:
    from tmvapy.io.ctapipe.dl2 import read_dl2_provenance

    return (read_dl2_provenance(path) or {}).get("command") == "apply"


def _apply_on_worker(task: _FileTask) -> Applied:
    return _write(ChainScorer(task.chain, task.options), task)


def _write(scorer: ChainScorer, task: _FileTask) -> Applied:
    run, path = ChainPass(scorer, task.inputs, task.jobs), task.folder / task.output
    record = provenance.record(
        "apply",
        engine=task.options.engine,
        inputs=[str(file.path) for file in task.inputs],
        input_path=str(task.inputs[0].path.resolve()),
        cut=task.options.cut,
        throughput=task.inputs[0].throughput or None,
        counts=run.counts,
        model=task.chain.provenance(),
    )
    if path.suffix.lower() == ".root":
        write_tree(path, _TREE, _not_empty(run), record, tidy=False, lineage=lambda: run.origins)
    elif _is_dl2(path):
        from tmvapy.io.ctapipe.dl2 import write_dl2

        write_dl2(path, task.folder / task.inputs[0].path, _not_empty(run), record)
    else:
        write_scores(path, _TREE, _per_event(_not_empty(run)), record, tidy=False)
    return Applied(run.name, task.output, dict(run.counts))


def _not_empty(run: ChainPass) -> Iterator[dict[str, Column]]:
    yield from run.chunks()
    if not run.counts["events"]:
        raise InputError(f"{run.name}: holds no event of a shower")


def _per_event(chunks: Iterator[dict[str, Column]]) -> Iterator[dict[str, Array]]:
    """Without the columns per image, but with the number of images."""
    for chunk in chunks:
        telescopes = chunk["image_telescope"]
        assert isinstance(telescopes, Ragged)
        scalars = {name: c for name, c in chunk.items() if not isinstance(c, Ragged)}
        yield {"n_images": telescopes.counts.astype(np.int32)} | scalars
