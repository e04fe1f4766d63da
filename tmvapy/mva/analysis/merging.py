"""Lays the tables of an analysis over each other: its preset, its file and the overrides."""

import tomllib
from collections.abc import Mapping
from typing import Any

from tmvapy.core.errors import ConfigError, nearest
from tmvapy.io.formulas.syntax import without_spaces

#: Dotted keys with their values, in the order in which they were set. A key that ends in + adds
#: its value to a list, and one that ends in - takes it out.
type Changes = list[tuple[str, Any]]

#: Tables whose keys the user names.
_NAMED = ("cuts", "define", "targets", "outputs")
_TEXT_KEYS = ("selection", "weight", "expression", "group")


def with_changes(table: dict[str, Any], changes: Changes) -> dict[str, Any]:
    """``table`` with the entry of each dotted key changed."""
    # The method comes first, since changing it drops the options of the one before.
    for key, value in sorted(changes, key=lambda change: change[0] != "tmva.method"):
        table = _override(table, key.rstrip("+- ").split("."), value, key)
    return table


def lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    """Our own keys in lower case. Names of cuts and of the learners' options stay as written."""

    def lower(value: Any, deeper: bool) -> Any:
        if isinstance(value, list | tuple):
            return [lower(item, deeper) for item in value]
        if not isinstance(value, Mapping):
            return value
        lowered = {str(key).lower(): item for key, item in value.items()}
        if len(lowered) < len(value):
            return dict(value)  # one key in two spellings, which validation will name
        return {k: lower(v, False) if deeper and k not in _NAMED else v for k, v in lowered.items()}

    result: dict[str, Any] = lower(table, True)
    return result


def merge(base: dict[str, Any], top: Mapping[str, Any]) -> dict[str, Any]:
    """``top`` laid over ``base``. Tables merge key by key, in any letter case. The rest replaces."""
    merged = dict(base)
    if "method" in base and top.get("method", base["method"]) != base["method"]:
        merged.pop("options", None)  # they were those of another method
    spelling = {key.lower(): key for key in base}
    for key, value in top.items():
        key = spelling.get(key.lower(), key)
        both_tables = isinstance(value, Mapping) and isinstance(merged.get(key), dict)
        merged[key] = merge(merged[key], value) if both_tables else value
    return merged


def parse_override(override: str) -> tuple[str, Any]:
    """The key and the value of ``key=value``. The value is read as TOML, or else is text."""
    key, equals, text = (part.strip() for part in override.partition("="))
    if not key or not equals:
        raise ConfigError(f"--set {override}: write it as key=value")
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        return key, text
    takes_text = key.endswith(_TEXT_KEYS) or key.startswith("columns.") or key.isupper()
    return key, text if takes_text and isinstance(value, int | float) else value


def _override(node: Any, path: list[str], value: Any, key: str) -> Any:
    """``node`` with the entry at ``path`` replaced. A number in the path picks from a list."""
    if not path:
        return _edited(node, value, key) if key.endswith(("+", "-")) else value
    step, rest = path[0], path[1:]
    if isinstance(node, list):
        if not step.isdecimal() or int(step) >= len(node):
            raise ConfigError(f"--set {key}: '{step}' is no position in a list of {len(node)}")
        return [_override(v, rest, value, key) if i == int(step) else v for i, v in enumerate(node)]
    if not isinstance(node, dict):
        raise ConfigError(f"--set {key}: '{step}' is not inside a table")
    old: Any = next((item for name, item in node.items() if name.lower() == step.lower()), {})
    rivals = {"edges", "bins", "quantiles"}
    node = {name: item for name, item in node.items() if not {name, step} <= rivals}
    return merge(node, {step: _override(node.get(step, old), rest, value, key)})


def _edited(entries: Any, value: Any, key: str) -> list[Any]:
    """The list after ``key+=value`` or ``key-=value``. The value is one entry, or a list of them."""
    if not isinstance(entries, list | tuple):
        raise ConfigError(f"--set {key}=: the analysis has no such list. Set the key with = alone.")
    given = list(value) if isinstance(value, list | tuple) else [value]
    if key.endswith("+"):
        return [*entries, *given]
    present, unwanted = ([without_spaces(str(entry)) for entry in own] for own in (entries, given))
    for text in unwanted:
        if text not in present:
            raise ConfigError(f"--set {key}=: the list has no '{text}'. {nearest(text, present)}")
    return [entry for entry, text in zip(entries, present, strict=True) if text not in unwanted]
