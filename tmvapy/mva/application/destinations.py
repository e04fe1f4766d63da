"""Which output file each input gets."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tmvapy.core.errors import OutputError, check_all
from tmvapy.core.files import PathLike, is_url
from tmvapy.core.outputs import Recogniser, guard_output
from tmvapy.io.score_tables import check_inputs_suit, read_scores_provenance, written_by_apply
from tmvapy.io.source import Source
from tmvapy.mva.application.eventdisplay_friends import FRIEND_SUFFIXES
from tmvapy.mva.scoring.scorer import Scorer


def destinations(
    sources: Sequence[Source],
    output: PathLike,
    suffix: str | None,
    ending: str,
    scorer: Scorer,
    overwrite: bool,
) -> list[Path]:
    """The output file of each input. Raises OutputError if writing one would destroy something.

    The names in a folder get ``suffix`` and ``ending``.
    """
    if names_a_file(output, scorer.endings):
        if len(sources) > 1:
            raise OutputError(f"{output}: with {len(sources)} inputs, the output must be a folder")
        paths, made_from = [Path(output)], {}
    else:
        names = [(source.name, _file_name(source, suffix, ending, scorer)) for source in sources]
        paths = paths_in_folder(Path(output), names)
        made_from = {path: source.path for path, source in zip(paths, sources, strict=True)}
    pairs = zip(paths, sources, strict=True)
    check_all(lambda pair: check_inputs_suit(pair[0], pair[1].files()), pairs)
    guard_destinations(
        paths,
        made_from,
        [*scorer.model.files(), *(file for source in sources for file in source.files())],
        # An RDataFrame does not tell its files, so any that is not ours may be one of them.
        overwrite=overwrite and all(source.knows_its_files for source in sources),
        is_ours=written_by_apply(scorer.last_columns),
    )
    return paths


def names_a_file(output: PathLike, endings: Sequence[str]) -> bool:
    """Whether ``output`` is a file with one of ``endings``, and not a folder."""
    if not os.fspath(output):
        raise OutputError("the output has no name")
    path = Path(output)
    if path.is_dir() or os.fspath(output).endswith("/"):
        return False
    if path.suffix.lower() in endings:
        return True
    if path.exists() or path.suffix[1:].isalpha() or path.suffix in (".h5", ".hdf5"):
        raise OutputError(f"{path}: end the output in {', '.join(endings)}, or / for a folder")
    return False


def output_name(input_path: Path, suffix: str, ending: str) -> str:
    """``NAME.suffix.ending``, for an input ``NAME`` with any ending."""
    if "/" in suffix:
        raise OutputError(f"the suffix '{suffix}' must not hold a slash")
    stem = Path(input_path.name.removesuffix(".gz").removesuffix(".zst")).stem
    return ".".join(part for part in (stem, suffix, ending) if part)


def paths_in_folder(folder: Path, names: Iterable[tuple[str, str]]) -> list[Path]:
    """A path for each pair of an input's name and its output's. No two may be the same."""
    owners: dict[Path, str] = {}
    for input_name, name in names:
        path = folder / name
        if path in owners:
            raise OutputError(
                f"{owners[path]} and {input_name} would both be written to {path}. "
                "Apply them in separate runs, with another folder or --suffix."
            )
        owners[path] = input_name
    return list(owners)


def guard_destinations(
    paths: Iterable[Path],
    made_from: Mapping[Path, Path | None],
    inputs: Iterable[Path],
    *,
    overwrite: bool,
    is_ours: Recogniser,
) -> None:
    """Raises OutputError if writing one of ``paths`` would destroy something.

    ``made_from`` gives the input of each path that was named after it. Such a path must not hold
    the results of another input with the same file name.
    """
    # By inode, so that thousands of outputs need not each be compared with thousands of inputs.
    by_inode = {_inode(file): [file] for file in inputs if not is_url(str(file))}

    def check(path: Path) -> None:
        if not path.exists():
            return
        same_file = by_inode.get(_inode(path), [])
        guard_output(path, "apply", overwrite=overwrite, is_ours=is_ours, inputs=same_file)
        if (input_path := made_from.get(path)) and not overwrite:
            _check_same_input(path, input_path)

    check_all(check, paths)


def _file_name(source: Source, suffix: str | None, ending: str, scorer: Scorer) -> str:
    if source.path is None:
        raise OutputError(f"{source.name} has no file name: apply it alone, to a .root file")
    if suffix is None:
        suffix = scorer.suffix
        if source.is_mscw:
            suffix = FRIEND_SUFFIXES.get(scorer.model.task, suffix)
    return output_name(source.path, suffix, ending)


def _check_same_input(path: Path, input_path: Path) -> None:
    earlier = read_scores_provenance(path)
    if earlier and earlier["input_path"] != str(input_path.resolve()):
        raise OutputError(
            f"{path}: holds the scores of another input, {earlier['input_path']}. "
            "Choose another folder or --suffix, or pass --overwrite."
        )


def _inode(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino
