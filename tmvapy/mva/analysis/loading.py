"""Analysis files, presets and overrides."""

import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import ValidationError

from tmvapy.core.errors import ConfigError, OutputError, nearest
from tmvapy.core.files import PathLike, read_text, write_text
from tmvapy.core.settings import describe, read_toml
from tmvapy.mva.analysis.default_learner import asks_for_another_boosting, changes_to, paced
from tmvapy.mva.analysis.eventdisplay_files import (
    PLACEHOLDER,
    is_runparameter,
    read_hyperparameters,
    read_model_parameters,
    read_runparameter,
)
from tmvapy.mva.analysis.schema import Analysis

type AnalysisLike = Analysis | PathLike | Mapping[str, Any]
type Overrides = Mapping[str, Any] | Iterable[str]

_PRESETS = Path(__file__).parent / "presets"
#: Tables whose keys the user names.
_NAMED = ("cuts", "define", "targets", "outputs")
_TEXT_KEYS = ("selection", "weight", "expression", "group")


def presets() -> list[str]:
    return sorted(path.stem for path in _PRESETS.glob("*.toml"))


def learners(is_regression: bool) -> dict[str, dict[str, Any]]:
    """By name: the ``method`` and its ``options``, and for a slow one ``most_events``."""
    catalogue = read_toml(Path(__file__).with_name("learners.toml"))
    return catalogue["regression" if is_regression else "classification"]


def load_analysis(analysis: AnalysisLike, overrides: Overrides = ()) -> Analysis:
    """The validated analysis from a file, a preset's name or a dictionary.

    The file is TOML, a runparameter file of Eventdisplay, or Eventdisplay-ML's JSON.

    ``overrides`` are dotted keys with their values, as a dictionary or as ``"key=value"`` strings.
    """
    pairs = _pairs(overrides)
    origin, table = _table(analysis, pairs)
    pairs = [(key, value) for key, value in pairs if not PLACEHOLDER.fullmatch(key)]
    preset = dict(pairs).get("preset", table.get("preset"))
    own = _lower_keys(table)
    if "learner" in own and "method" in own.get("tmva", {}):
        raise ConfigError(f"{origin}: has both a learner and a tmva.method. Remove one.")
    base = _base(preset, bool(own.get("targets")))
    is_regression = bool(own.get("targets", base.get("targets")))
    has_learner = "learner" in own or "learner" in dict(pairs) or "options" in base.get("tmva", {})
    takes_default = not (has_learner or is_regression or preset == "none")
    if isinstance(analysis, Analysis) and "BoostType" in analysis.tmva.options:
        # Its learner is whole, so no options of another may be added.
        base.pop("tmva", None)
        changes = changes_to(_default_options(), analysis.tmva.options)
        takes_default = takes_default and changes is not None
        own["tmva"]["options"] = changes if takes_default else analysis.tmva.options
    table = _merge(_with_learner(base, own.pop("learner", None), is_regression), own)
    table = _with_learner(table, dict(pairs).get("learner"), is_regression)
    pairs = [pair for pair in pairs if pair[0] != "learner"]
    # The method comes first, since changing it drops the options of the one before.
    for key, value in sorted(pairs, key=lambda pair: pair[0] != "tmva.method"):
        table = _override(table, key.split("."), value, key)
    defined = [key.removeprefix("define.") for key, _ in pairs if key.startswith("define.")]
    for name in [*defined, *(own["define"] if isinstance(own.get("define"), dict) else ())]:
        if f"{{{name}}}" not in str(table):
            raise ConfigError(f"{origin}: define.{name}: no formula has {{{name}}} in it")
    if takes_default:
        table = _with_default_learner(table, preset)
    try:
        return Analysis.model_validate(table)
    except ValidationError as error:
        origin += " with --set" * bool(pairs)
        raise ConfigError("\n".join(f"{origin}: {line}" for line in describe(error))) from error


def init(source: PathLike, output: PathLike | None = None, *, overrides: Overrides = ()) -> Path:
    """Writes an analysis file to edit, and returns its path, by default ``NAME.toml``.

    For a preset it is a commented copy. A runparameter file of Eventdisplay, or a parameter file of
    Eventdisplay-ML, is translated, with ``overrides`` for its placeholders and other keys.
    """
    if Path(source).is_file() or overrides:
        table = load_analysis(source, overrides).model_dump(exclude_none=True)
        text = f"# From {Path(source).name}\n{tomli_w.dumps(table)}"
    else:
        text = read_text(_preset_file(source))
    path = Path(output or f"{Path(source).stem}.toml")
    if path.exists():
        raise OutputError(f"{path}: exists already. Remove it, or choose another name with -o.")
    write_text(path, text)
    return path


def _pairs(overrides: Overrides) -> list[tuple[str, Any]]:
    pairs = list(overrides.items() if isinstance(overrides, Mapping) else map(_parse, overrides))
    files = [Path(value) for key, value in pairs if key == "hyperparameters"]
    from_files = [pair for path in files for pair in read_hyperparameters(path).items()]
    return from_files + [pair for pair in pairs if pair[0] != "hyperparameters"]


def _table(analysis: AnalysisLike, pairs: list[tuple[str, Any]]) -> tuple[str, dict[str, Any]]:
    """A name for messages, and the keys that ``analysis`` itself sets."""
    filled = {key: value for key, value in pairs if PLACEHOLDER.fullmatch(key)}
    path = None if isinstance(analysis, Analysis | Mapping) else Path(analysis)
    if path and path.is_file() and is_runparameter(path):
        table = read_runparameter(path, filled)
        # CTA's scripts add the energy bins, which its file therefore lacks.
        table["axes"][0]["bins"] = table["axes"][0]["bins"] or _base("cta")["axes"][0]["bins"]
        return str(path), table
    if filled:
        raise ConfigError(f"--set {next(iter(filled))}: only a runparameter file has placeholders")
    if isinstance(analysis, Analysis):
        return "analysis", analysis.model_dump(exclude_none=True)
    if isinstance(analysis, Mapping):
        return "analysis", dict(analysis)
    if path and path.is_file():
        is_json = path.suffix.lower() == ".json"
        return str(path), read_model_parameters(
            path, _base("eventdisplay-ml")
        ) if is_json else read_toml(path)
    if str(analysis).lower() in presets():
        return f"preset {analysis}", {"preset": str(analysis)}
    raise ConfigError(f"{analysis}: neither a file nor a preset ({', '.join(presets())})")


def _preset_file(name: object) -> Path:
    if str(name).lower() not in presets():
        raise ConfigError(f"unknown preset '{name}'. {nearest(str(name), presets())}")
    return _PRESETS / f"{str(name).lower()}.toml"


def _base(preset: object, is_regression: bool = False) -> dict[str, Any]:
    """What a file builds on: its preset, or else the cuts of thesis or the learner of stereo."""
    if preset == "none":
        return {}
    if preset:
        table = read_toml(_preset_file(preset))
        is_derived = table["preset"] != str(preset).lower()
        return _merge(_base(table["preset"]), table) if is_derived else table
    if is_regression:
        return {"tmva": read_toml(_preset_file("stereo"))["tmva"]}
    return {"tmva": {"method": "BDT"}, "cuts": read_toml(_preset_file("thesis"))["cuts"]}


def _with_default_learner(table: dict[str, Any], preset: object) -> dict[str, Any]:
    """``table``, with the options of a BDT completed from the one learner that they belong to."""
    tmva = table.get("tmva", {})
    if not isinstance(tmva, dict) or tmva.get("method", "BDT") != "BDT":
        return table
    options = tmva.get("options", {})
    if not isinstance(options, Mapping):
        return table  # validation names the fault
    if asks_for_another_boosting(options):
        beneath = {} if preset else _base("thesis")["tmva"]["options"]
    else:
        beneath = paced(_default_options(), options)
    return table | {"tmva": tmva | {"options": _merge(beneath, options)}}


def _default_options() -> dict[str, Any]:
    return dict(learners(is_regression=False)["default"]["options"])


def _with_learner(table: dict[str, Any], name: object, is_regression: bool) -> dict[str, Any]:
    if name is None:
        return table
    known = learners(is_regression)
    if str(name) not in known:
        raise ConfigError(f"unknown learner '{name}'. Choose one of {', '.join(known)}.")
    chosen = {key: known[str(name)][key] for key in ("method", "options")}
    return table | {"tmva": table.get("tmva", {}) | chosen}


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
        return {k: lower(v, False) if deeper and k not in _NAMED else v for k, v in lowered.items()}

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
    takes_text = key.endswith(_TEXT_KEYS) or key.startswith("columns.") or key.isupper()
    return key, text if takes_text and isinstance(value, int | float) else value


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
    rivals = {"edges", "bins", "quantiles"}
    node = {name: item for name, item in node.items() if not {name, step} <= rivals}
    return _merge(node, {step: _override(node.get(step, {}), rest, value, key)})
