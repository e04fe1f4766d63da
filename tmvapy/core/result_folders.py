"""A folder of tables and figures, which a command fills at once."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tmvapy.core.files import PathLike
from tmvapy.core.locked_folders import holding
from tmvapy.core.outputs import guard_output

_RECORD = "provenance.json"


def check_results(output: PathLike | None, command: str, overwrite: bool) -> list[str]:
    """The files of an earlier run in the folder. Refuses a folder that holds anything else."""
    if output is None:
        return []
    folder = Path(output)
    earlier = _earlier_files(folder, command)
    guard_output(
        folder, command, overwrite=overwrite, is_ours=lambda _: earlier is not None, folder=True
    )
    return earlier or []


def _earlier_files(folder: Path, command: str) -> list[str] | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        record = json.loads((folder / _RECORD).read_bytes())
        if record["command"] == command:
            return [Path(name).name for name in record["files"]]
    return None


@contextmanager
def writing_results(output: PathLike, record: dict[str, Any], overwrite: bool) -> Iterator[Path]:
    """A hidden folder, whose files replace those of an earlier run only if the block succeeds."""
    check_results(output, record["command"], overwrite)
    with holding(Path(output)) as folder:
        earlier = check_results(output, record["command"], overwrite)
        yield folder.staging
        files = sorted(path.name for path in folder.staging.iterdir())
        text = json.dumps(record | {"files": files}, indent=1, default=str)
        (folder.staging / _RECORD).write_text(text + "\n", encoding="utf-8")
        entries = {name: folder.staging / name for name in (*files, _RECORD)}
        folder.publish(entries, remove=[_RECORD, *earlier])


def write_csv(table: Any, path: Path) -> None:
    """Writes a DataFrame as CSV, with six digits."""
    # A formula such as -MRSW gets a blank before it, so that no spreadsheet computes it.
    texts = table.select_dtypes(exclude=["number", "bool"])
    safe = {name: texts[name].replace(r"^([-+=@])", r" \1", regex=True) for name in texts}
    table.assign(**safe).to_csv(path, index=False, float_format="%.6g")
