"""TOML files that users write, read into checked objects."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from tmvapy.core.errors import ConfigError, nearest
from tmvapy.core.files import read_text


class Settings(BaseModel):
    """A TOML table that refuses unknown keys, and names the nearest valid one."""

    model_config = ConfigDict(frozen=True, extra="forbid", ser_json_inf_nan="strings")

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        unknown = [k for k in data if k not in cls.model_fields] if isinstance(data, dict) else []
        if unknown:
            raise ValueError(" ".join(f"unknown key '{k}'. {cls._advice(str(k))}" for k in unknown))
        return data

    @classmethod
    def _advice(cls, key: str) -> str:
        return nearest(key, cls.model_fields)


def describe(error: ValidationError) -> list[str]:
    """One line per fault, each with the dotted key."""
    lines = []
    for fault in error.errors():
        key = ".".join(part for part in map(str, fault["loc"]) if not part.startswith("<"))
        message = fault["msg"].removeprefix("Value error, ").replace("tuple", "list")
        if fault["type"] == "missing":
            message = "this key is needed"
        elif fault["type"] != "value_error":
            message += f", not {fault['input']!r:.60}"
        lines.append(f"{key}: {message}" if key else message)
    return lines


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ConfigError(f"{path}: not valid TOML: {error}") from error


@contextmanager
def validating(origin: object) -> Iterator[None]:
    """Turns the faults that pydantic finds into a ConfigError, with ``origin`` before each."""
    try:
        yield
    except ValidationError as error:
        raise ConfigError("\n".join(f"{origin}: {line}" for line in describe(error))) from error


def read_as[T: Settings](schema: type[T], path: Path) -> T:
    with validating(path):
        return schema.model_validate(read_toml(path))
