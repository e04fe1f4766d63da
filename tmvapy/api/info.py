"""``tmvapy.info``."""

import json
from pathlib import Path
from typing import Any

from tmvapy.core.errors import ConfigError, InputError
from tmvapy.core.files import PathLike
from tmvapy.core.outputs import guard_figure, save_figure
from tmvapy.models import open_model
from tmvapy.mva.kinds.foreign import ForeignModel
from tmvapy.mva.kinds.trained import require_trained
from tmvapy.pid.model_file import summary as pid_summary
from tmvapy.reports.info import model_in_full, outline

_TABLES = (".root", ".parquet", ".h5", ".hdf5")


def info(
    path: PathLike,
    *,
    as_json: bool = False,
    output: PathLike | None = None,
    overwrite: bool = False,
) -> str:
    """Describes a model, a weight XML, lookup tables, how an output was made, or a run's conditions.

    Parameters
    ----------
    path
        The folder or file. A run is a file of images, or of the parameters or events made of them.
    as_json
        Give everything, as JSON.
    output
        A .png, .pdf or .svg file for the maps of a run's dead and noisy pixels. It needs images.
    overwrite
        Replace that file if it exists.

    Returns
    -------
    str
        The description, as text or as JSON. A notebook shows that of a run with its camera maps.

    Examples
    --------
    >>> "MRSW" in tmvapy.info("model")
    True
    """
    if output is not None:
        guard_figure(Path(output), "info", overwrite)
    elif overwrite:
        raise ConfigError("overwrite needs an output")
    if _may_hold_events(Path(path)):
        return _of_events(Path(path), as_json, output)
    if output is not None:
        raise ConfigError(f"{path}: is no file of images, so it has no camera maps for {output}")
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


def _may_hold_events(path: Path) -> bool:
    return path.suffix.lower() in _TABLES or bool({".simtel", ".simhess"} & set(path.suffixes))


def _of_events(path: Path, as_json: bool, output: PathLike | None) -> str:
    """How tmvapy has made the file, and the conditions of its runs."""
    from tmvapy.observations.quality.run_file import read_conditions
    from tmvapy.reports import run_info

    record = _provenance_of(path) if path.suffix.lower() in _TABLES else None
    if record is None and not path.exists():
        raise InputError(f"{path}: no such file")
    # The images of 'simulate' can be many, and have no faults.
    is_ideal = record is not None and record.get("command") == "simulate" and output is None
    try:
        conditions = None if is_ideal else read_conditions(path)
    except InputError as error:
        if record is None:
            raise InputError(
                f"{path}: was not written by tmvapy, or is damaged. Nor can it be read as a run: "
                f"{str(error).removeprefix(f'{path}: ')}"
            ) from error
        conditions = None  # such as lone scores, which tell only how they were made
    if output is not None:
        if not (figure := conditions and run_info.maps_of(conditions)):
            raise InputError(f"{path}: holds too few whole camera images for a map, or none")
        save_figure(figure, Path(output))
    if as_json:
        found = {"conditions": run_info.as_record(conditions)} if conditions else {}
        return json.dumps((record or {}) | found, indent=1)
    if conditions is None:
        return outline(record or {})
    return run_info.RunDescription.of(conditions, outline(record or {}))


def _record_of(path: Path) -> dict[str, Any] | None:
    """What lookup tables, a DL3 folder or a PID model say of themselves. None for anything else."""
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
