"""Which output file each input gets."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from tmvapy.core.errors import OutputError, check_all
from tmvapy.core.files import PathLike
from tmvapy.io.root.writing import check_output, read_provenance
from tmvapy.io.source import Source
from tmvapy.mva.kinds.protocol import Task

#: The name of the output tree.
TREES: dict[Task, str] = {
    "classification": "Classification",
    "multiclass": "Classification",
    "regression": "Regression",
    "stereo": "StereoAnalysis",
}
#: For any input, and for an mscw file.
_SUFFIXES: dict[Task, tuple[str, str]] = {
    "classification": ("tmvapy", "xgb_gh"),
    "multiclass": ("tmvapy", "xgb_gh"),
    "regression": ("regression", "regression"),
    "stereo": ("stereo", "xgb_stereo"),
}


def mark_of_failure(path: Path, task: Task) -> float | None:
    """What stands for NaN in a friend file of Eventdisplay, which would take NaN for a result."""
    is_friend = task == "stereo" and re.search(r"\.xgb_stereo\w*\.root$", path.name)
    return -9999 if is_friend else None


def destinations(
    sources: Sequence[Source],
    output: PathLike,
    suffix: str | None,
    task: Task,
    protected: Sequence[Path],
    overwrite: bool,
) -> list[Path]:
    """``output`` itself if it names a ROOT file, else ``output/NAME.suffix.root`` per input."""
    target = Path(output)
    if not os.fspath(output):
        raise OutputError("the output has no name")
    if target.is_dir() or os.fspath(output).endswith("/"):
        paths = [target / _name(source, suffix, task) for source in sources]
    elif target.suffix.lower() == ".root":
        if len(sources) > 1:
            raise OutputError(f"{target}: with {len(sources)} inputs, the output must be a folder")
        paths = [target]
    elif target.exists() or target.suffix[1:].isalpha() or target.suffix == ".h5":
        raise OutputError(f"{target}: the output is a ROOT file or a folder. End it in .root or /.")
    else:
        paths = [target / _name(source, suffix, task) for source in sources]

    owners: dict[Path, Source] = {}
    for path, source in zip(paths, sources, strict=True):
        if owners.setdefault(path, source) is not source:
            raise OutputError(
                f"{owners[path].name} and {source.name} would both be written to {path}. "
                "Apply them in separate runs, with another folder or --suffix."
            )
    inputs = {_inode(file) for file in (*protected, *(f for s in sources for f in s.files()))}

    def check(path: Path) -> None:
        if path.exists() and _inode(path) in inputs:
            raise OutputError(f"{path}: the output would replace an input")
        source = owners[path]
        # An RDataFrame does not tell its files, so any file that is not ours may be one of them.
        check_output(path, "apply", overwrite and source.knows_its_files)
        earlier = read_provenance(path) if path != target and not overwrite else None
        if earlier and source.path and earlier["input_path"] != str(source.path.resolve()):
            raise OutputError(
                f"{path}: holds the scores of another input, {earlier['input_path']}. "
                "Choose another folder or --suffix, or pass --overwrite."
            )

    check_all(check, paths)
    return paths


def _name(source: Source, suffix: str | None, task: Task) -> str:
    if suffix is None:  # Eventdisplay looks for its friend trees under its own
        suffix = _SUFFIXES[task][source.is_mscw]
    if source.path is None:
        raise OutputError(f"{source.name} has no file name: apply it alone, to a .root file")
    if "/" in suffix:
        raise OutputError(f"the suffix '{suffix}' must not hold a slash")
    stem = Path(source.path.name.removesuffix(".gz")).stem
    return ".".join(part for part in (stem, suffix, "root") if part)


def _inode(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino
