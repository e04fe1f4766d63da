"""Analysis files, presets and overrides."""

import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tmvapy.analysis.schema import Analysis
from tmvapy.errors import ConfigError, OutputError, nearest
from tmvapy.files import PathLike, read_text, write_text

type AnalysisLike = Analysis | PathLike | Mapping[str, Any]
type Overrides = Mapping[str, Any] | Iterable[str]

_PRESETS = Path(__file__).parent / "presets"
_TEXT_KEYS = ("selection", "weight", "expression", "group")


def presets() -> list[str]:
    return sorted(path.stem for path in _PRESETS.glob("*.toml"))


def load_analysis(analysis: AnalysisLike, overrides: Overrides = ()) -> Analysis:
    """The validated analysis from a TOML file, a preset's name or a dictionary.

    ``overrides`` are dotted keys with their values, as a dictionary or as ``"key=value"`` strings.
    """
    if isinstance(analysis, Analysis):
        origin, table = "analysis", analysis.model_dump(exclude_none=True)
    elif isinstance(analysis, Mapping):
        origin, table = "analysis", dict(analysis)
    elif Path(analysis).is_file():
        origin, table = str(analysis), read_toml(Path(analysis))
    elif str(analysis).lower() in presets():
        origin, table = f"preset {analysis}", {"preset": str(analysis)}
    else:
        raise ConfigError(f"{analysis}: neither a file nor a preset ({', '.join(presets())})")

    pairs = list(overrides.items() if isinstance(overrides, Mapping) else map(_parse, overrides))
    preset = dict(pairs).get("preset", table.get("preset"))
    table = _merge(_base(preset), _lower_keys(table))
    # The method comes first, since changing it drops the options of the one before.
    for key, value in sorted(pairs, key=lambda pair: pair[0] != "tmva.method"):
        table = _override(table, key.split("."), value, key)
    try:
        return Analysis.model_validate(table)
    except ValidationError as error:
        origin += " with --set" * bool(pairs)
        raise ConfigError("\n".join(f"{origin}: {line}" for line in describe(error))) from error


def init(preset: str, output: PathLike | None = None) -> Path:
    """Writes a commented copy of a preset, by default to ``PRESET.toml``, and returns its path."""
    source = _preset_file(preset)
    path = Path(output or source.name)
    if path.exists():
        raise OutputError(f"{path}: exists already. Remove it, or choose another name with -o.")
    write_text(path, read_text(source))
    return path


def describe(error: ValidationError) -> list[str]:
    """One line per fault, each with the dotted key."""
    lines = []
    for fault in error.errors():
        key = ".".join(map(str, fault["loc"]))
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


def _preset_file(name: object) -> Path:
    if str(name).lower() not in presets():
        raise ConfigError(f"unknown preset '{name}'. {nearest(str(name), presets())}")
    return _PRESETS / f"{str(name).lower()}.toml"


def _base(preset: object) -> dict[str, Any]:
    """What a file builds on: its preset, or else the thesis' learner and cuts."""
    if preset:
        return read_toml(_preset_file(preset))
    thesis = read_toml(_preset_file("thesis"))
    return {key: thesis[key] for key in ("tmva", "cuts")}


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    """Our own keys in lower case. Names of cuts and of the learners' options stay as written."""

    def lower(value: Any, deeper: bool) -> Any:
        if isinstance(value, list | tuple):
            return [lower(item, deeper) for item in value]
        if not isinstance(value, Mapping):
            return value
        lowered = {str(key).lower(): item for key, item in value.items()}
        if len(lowered) < len(value):
            return dict(value)  # one key in two spellings, which validation will name
        return {k: lower(v, False) if deeper and k != "cuts" else v for k, v in lowered.items()}

    result: dict[str, Any] = lower(table, True)
    return result


def _merge(base: dict[str, Any], top: Mapping[str, Any]) -> dict[str, Any]:
    """Tables merge key by key, whatever the letter case. Anything else replaces."""
    merged = dict(base)
    if "method" in base and top.get("method", base["method"]) != base["method"]:
        merged.pop("options", None)  # they were those of another method
    spelling = {key.lower(): key for key in base}
    for key, value in top.items():
        key = spelling.get(key.lower(), key)
        both_tables = isinstance(value, Mapping) and isinstance(merged.get(key), dict)
        merged[key] = _merge(merged[key], value) if both_tables else value
    return merged


def _parse(override: str) -> tuple[str, Any]:
    key, equals, text = (part.strip() for part in override.partition("="))
    if not key or not equals:
        raise ConfigError(f"--set {override}: write it as key=value")
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        return key, text
    is_formula = key.endswith(_TEXT_KEYS) and isinstance(value, int | float)
    return key, text if is_formula else value


def _override(node: Any, path: list[str], value: Any, key: str) -> Any:
    """``node`` with the entry at ``path`` replaced. A number in the path picks from a list."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(node, list):
        if not step.isdecimal() or int(step) >= len(node):
            raise ConfigError(f"--set {key}: '{step}' is no position in a list of {len(node)}")
        return [_override(v, rest, value, key) if i == int(step) else v for i, v in enumerate(node)]
    if not isinstance(node, dict):
        raise ConfigError(f"--set {key}: '{step}' is not inside a table")
    rival = {"edges": "quantiles", "quantiles": "edges"}.get(step)
    node = {name: item for name, item in node.items() if name != rival}
    return _merge(node, {step: _override(node.get(step, {}), rest, value, key)})
