"""What a file of events says of itself, in any format: its provenance and its lineage."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, TypeAdapter

from tmvapy.core.errors import InputError
from tmvapy.core.lineage import Origin

#: Of every table of events that tmvapy writes.
FORMAT_VERSION = 2
PROVENANCE_KEY = "tmvapy_provenance"
LINEAGE_KEY = "tmvapy_lineage"
#: In a ROOT file the origins' periods are a text of their own, since they can have any length.
CONDITIONS_KEY = "tmvapy_conditions"
_ORIGINS = TypeAdapter(list[Origin], config=ConfigDict(ser_json_inf_nan="constants"))


def as_rows(origins: Sequence[Origin]) -> list[dict[str, Any]]:
    """Each run as JSON data, with a key for each field of Origin."""
    rows: list[dict[str, Any]] = json.loads(_ORIGINS.dump_json(list(origins)))
    return rows


def from_rows(rows: Sequence[Mapping[str, Any]]) -> list[Origin]:
    """The inverse of ``as_rows``. A field that an older file lacks has its default."""
    return _ORIGINS.validate_python(rows)


def check_version(path: Path, provenance: Mapping[str, Any]) -> None:
    if (version := provenance["format_version"]) > FORMAT_VERSION:
        raise InputError(f"{path}: has format version {version}. Upgrade tmvapy.")


def as_texts(
    provenance: Mapping[str, Any], origins: Sequence[Origin] | None, shape: Sequence[int]
) -> dict[str, str]:
    """The records of a Parquet or DL2 file, by their keys. ``shape`` is what they hold for."""
    stamped = {"format_version": FORMAT_VERSION, **provenance, "shape": shape}
    lineage = {} if origins is None else {LINEAGE_KEY: json.dumps(as_rows(origins))}
    return {PROVENANCE_KEY: json.dumps(stamped), **lineage}


@dataclass(frozen=True)
class Records:
    """Those of a Parquet or DL2 file."""

    #: Empty if the file has none.
    provenance: dict[str, Any]
    #: None if it has none, or has been changed.
    origins: list[Origin] | None
    #: Other programs can keep the records when they select from a table, or add to it.
    is_changed: bool

    @classmethod
    def of(cls, path: Path, texts: Mapping[str, Any], shape: Sequence[int]) -> "Records":
        """The inverse of ``as_texts``, for a file that now has this ``shape``."""
        if PROVENANCE_KEY not in texts:
            return cls({}, None, False)
        provenance = json.loads(texts[PROVENANCE_KEY])
        check_version(path, provenance)
        is_changed = provenance.pop("shape", shape) != shape
        if is_changed or LINEAGE_KEY not in texts:
            return cls(provenance, None, is_changed)
        return cls(provenance, from_rows(json.loads(texts[LINEAGE_KEY])), False)
