"""Versioned JSON files."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from tmvapy.core.errors import InputError, ModelError
from tmvapy.core.files import read_text
from tmvapy.core.settings import describe


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, ser_json_inf_nan="strings")


def read_record[R: Record](
    path: Path, kind: type[R], what: str, migrations: Sequence[Callable[[Any], Any]] = ()
) -> R:
    """The defaults of the fields ``format`` and ``format_version`` say what the file must be.

    The first of ``migrations`` takes the content of format 1 to format 2, and so on.
    """
    name, version = (kind.model_fields[field].default for field in ("format", "format_version"))
    try:
        content = json.loads(read_text(path))
    except InputError as error:
        raise ModelError(str(error)) from error
    except (ValueError, RecursionError) as error:
        raise ModelError(f"{path}: not valid JSON: {error}") from error
    if not isinstance(content, dict) or content.get("format") != name:
        raise ModelError(f"{path}: not {what}")
    if content.get("format_version") not in range(1, version + 1):
        raise ModelError(
            f"{path}: has format version {content.get('format_version')}, and this tmvapy reads "
            f"up to {version}. Upgrade tmvapy."
        )
    try:
        for migrate in migrations[int(content["format_version"]) - 1 :]:
            content = migrate(content)
        return kind.model_validate(content)
    except ValidationError as error:
        raise ModelError(f"{path}: damaged: {'; '.join(describe(error)[:3])}") from error
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise ModelError(f"{path}: damaged: a part is missing or wrong: {error}") from error
