"""Which output file each input gets."""

import os
from collections.abc import Sequence
from pathlib import Path

from tmvapy.core.errors import OutputError, check_all
from tmvapy.core.files import PathLike
from tmvapy.core.outputs import guard_output
from tmvapy.io.score_tables import ENDINGS, read_scores_provenance, written_by_apply
from tmvapy.io.source import Source
from tmvapy.mva.application.eventdisplay_friends import FRIEND_SUFFIXES
from tmvapy.mva.application.scorer import Scorer
from tmvapy.mva.kinds.protocol import Task

#: The name of the output tree.
TREES: dict[Task, str] = {
    "classification": "Classification",
    "multiclass": "Classification",
    "regression": "Regression",
    "stereo": "StereoAnalysis",
}
_SUFFIXES: dict[Task, str] = {
    "classification": "tmvapy",
    "multiclass": "tmvapy",
    "regression": "regression",
    "stereo": "stereo",
}


def destinations(
    sources: Sequence[Source], output: PathLike, suffix: str | None, scorer: Scorer, overwrite: bool
) -> list[Path]:
    """The output file of each input. Raises OutputError if writing one would destroy something."""
    paths = _paths(sources, output, suffix, scorer.model.task)
    owners: dict[Path, Source] = {}
    for path, source in zip(paths, sources, strict=True):
        if owners.setdefault(path, source) is not source:
            raise OutputError(
                f"{owners[path].name} and {source.name} would both be written to {path}. "
                "Apply them in separate runs, with another folder or --suffix."
            )
    # By inode, so that thousands of outputs need not each be compared with thousands of inputs.
    inputs = {_inode(file): [file] for file in scorer.model.files()}
    inputs |= {_inode(file): [file] for source in sources for file in source.files()}
    is_ours = written_by_apply(scorer.output_columns)

    def check(path: Path) -> None:
        if not path.exists():
            return
        source = owners[path]
        guard_output(
            path,
            "apply",
            # An RDataFrame does not tell its files, so any that is not ours may be one of them.
            overwrite=overwrite and source.knows_its_files,
            is_ours=is_ours,
            inputs=inputs.get(_inode(path), []),
        )
        if path != Path(output) and not overwrite:
            _check_same_input(path, source)

    check_all(check, paths)
    return paths


def _paths(
    sources: Sequence[Source], output: PathLike, suffix: str | None, task: Task
) -> list[Path]:
    """``output`` itself if it names a file, else ``output/NAME.suffix.root`` per input."""
    if not os.fspath(output):
        raise OutputError("the output has no name")
    path = Path(output)
    if not (path.is_dir() or os.fspath(output).endswith("/")):
        if path.suffix.lower() in ENDINGS:
            if len(sources) > 1:
                raise OutputError(
                    f"{path}: with {len(sources)} inputs, the output must be a folder"
                )
            return [path]
        if path.exists() or path.suffix[1:].isalpha() or path.suffix == ".h5":
            raise OutputError(
                f"{path}: the output is a ROOT, Parquet or CSV file, or a folder. "
                f"End it in {', '.join(ENDINGS)} or /."
            )
    return [path / _name(source, suffix, task) for source in sources]


def _name(source: Source, suffix: str | None, task: Task) -> str:
    if suffix is None:
        suffix = _SUFFIXES[task]
        if source.is_mscw:
            suffix = FRIEND_SUFFIXES.get(task, suffix)
    if source.path is None:
        raise OutputError(f"{source.name} has no file name: apply it alone, to a .root file")
    if "/" in suffix:
        raise OutputError(f"the suffix '{suffix}' must not hold a slash")
    stem = Path(source.path.name.removesuffix(".gz")).stem
    return ".".join(part for part in (stem, suffix, "root") if part)


def _check_same_input(path: Path, source: Source) -> None:
    """Refuses to replace the scores of another input that has the same file name."""
    earlier = read_scores_provenance(path)
    if earlier and source.path and earlier["input_path"] != str(source.path.resolve()):
        raise OutputError(
            f"{path}: holds the scores of another input, {earlier['input_path']}. "
            "Choose another folder or --suffix, or pass --overwrite."
        )


def _inode(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino
