"""``tmvapy.info``."""

import json
from pathlib import Path
from typing import Any

from tmvapy.core.errors import InputError
from tmvapy.core.files import PathLike
from tmvapy.models import open_model
from tmvapy.mva.kinds.foreign import ForeignModel
from tmvapy.mva.kinds.trained import require_trained
from tmvapy.pid.model_file import summary as pid_summary
from tmvapy.reports.info import model_in_full, outline


def info(path: PathLike, *, as_json: bool = False) -> str:
    """Describes a model folder, a chain, a weight XML, lookup tables, or how an output was made.

    Returns
    -------
    str
        The description, as text or as JSON.

    Examples
    --------
    >>> "MRSW" in tmvapy.info("model")
    True
    """
    record = _record_of(Path(path))
    if record is None:
        model = open_model(path)
        model.verify()
        if isinstance(model, ForeignModel):
            record = model.summary() | {"fingerprint": model.fingerprint}
        elif as_json:
            record = require_trained(model).all_records()
        else:
            return model_in_full(require_trained(model))
    return json.dumps(record, indent=1) if as_json else outline(record)


def _record_of(path: Path) -> dict[str, Any] | None:
    """What an output, lookup tables or a PID model says of itself. None for anything else."""
    if path.suffix.lower() in (".root", ".parquet", ".h5", ".hdf5"):
        record = _provenance_of(path)
        if record is None:
            cause = "was not written by tmvapy, or is damaged" if path.exists() else "no such file"
            raise InputError(f"{path}: {cause}")
        return record
    if path.suffix.lower() == ".npz":
        from tmvapy.reconstruction.table_file import read_tables

        tables = read_tables(path)
        return tables.provenance | tables.summary()
    if (path / "dl3.json").is_file():
        from tmvapy.observations.dl3.folder import Dl3Folder

        return Dl3Folder(path).record().model_dump(mode="json")
    return pid_summary(path) or None if path.is_file() else None


def _provenance_of(path: Path) -> dict[str, Any] | None:
    if path.suffix.lower() in (".h5", ".hdf5"):
        from tmvapy.io.ctapipe.dl2 import read_dl2_provenance

        return read_dl2_provenance(path)
    from tmvapy.io.score_tables import read_scores_provenance

    return read_scores_provenance(path)
