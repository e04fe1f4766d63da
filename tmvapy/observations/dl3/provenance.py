"""The simulations behind a folder of ``dl3``, by name and checksum."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from tmvapy.core.errors import InputError
from tmvapy.core.files import PathLike, digest, is_url
from tmvapy.io.events import is_given
from tmvapy.io.inputs import find_files
from tmvapy.mva.analysis.schema import Role
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import require_trained
from tmvapy.observations.dl3.folder import stamp_of
from tmvapy.performance.held_out import inputs_of


def simulations_record(
    model: StoredModel, inputs: dict[Role, Any], thrown: PathLike | None
) -> dict[str, Any]:
    """The files of each class, whether given or the model's own, and a ``checksum`` of them all."""
    record: dict[str, list[dict[str, Any]]] = {}
    for role, given in inputs.items():
        with suppress(InputError):  # nothing is given or held out, which their reader reports
            record[role] = _files(inputs_of(model, role, given))
            if not is_given(given):
                record[role][0]["held_out_of"] = require_trained(model).trained_on(role)
    if thrown:
        record["thrown"] = [_file(Path(thrown), None)]
    checksums = {kind: [file["sha256"] for file in files] for kind, files in record.items()}
    return {"checksum": stamp_of(checksums), **record}


def _files(inputs: Any) -> list[dict[str, Any]]:
    files = []
    for item in inputs if isinstance(inputs, list | tuple) else [inputs]:
        if isinstance(item, str | os.PathLike):
            files += [_file(path, part) for path, part in find_files(os.fspath(item))]
        else:
            files.append({"name": f"{type(item).__name__} in memory", "sha256": None})
    return files


def _file(path: Path, part: str | None) -> dict[str, Any]:
    name = str(path if is_url(str(path)) else path.absolute())
    return {"name": f"{name}:{part}" if part else name, "sha256": digest(path)}
