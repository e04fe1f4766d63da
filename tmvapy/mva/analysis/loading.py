"""Analysis files, presets and overrides."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tmvapy.core.arguments import as_list
from tmvapy.core.errors import ConfigError, nearest
from tmvapy.core.files import PathLike
from tmvapy.core.settings import read_toml, validating
from tmvapy.mva.analysis.eventdisplay_files import (
    read_parameter_file,
    split_placeholders,
    with_hyperparameters,
)
from tmvapy.mva.analysis.eventdisplay_rules import fewest_obstacles
from tmvapy.mva.analysis.merging import Changes, lower_keys, merge, parse_override, with_changes
from tmvapy.mva.analysis.schema import Analysis

type AnalysisLike = Analysis | PathLike | Mapping[str, Any]
type Overrides = Mapping[str, Any] | str | Iterable[str]

_PRESETS = Path(__file__).parent / "presets"

#: Options that mean something only to AdaBoost and to bagging. TMVA's gradient boosting ignores them.
_NOT_OF_GRADIENT = {
    *("adaboostbeta", "useyesnoleaf", "nodepuritylimit", "separationtype"),
    *("prunemethod", "prunestrength", "pruningvalfraction", "usefishercuts"),
    *("css", "cts_sb", "ctb_ss", "cbb"),
}
#: With larger steps, gradient boosting overshoots.
_MAX_SHRINKAGE = 0.3


def presets() -> list[str]:
    return sorted(path.stem for path in _PRESETS.glob("*.toml"))


def learners(is_regression: bool) -> dict[str, dict[str, Any]]:
    """The learners by name: each a ``method``, its ``options``, and if slow ``most_events``."""
    catalogue = read_toml(Path(__file__).with_name("learners.toml"))
    return catalogue["regression" if is_regression else "classification"]


def load_analysis(analysis: AnalysisLike, overrides: Overrides = ()) -> Analysis:
    """Reads an analysis, fills in what its preset says, and checks it.

    Parameters
    ----------
    analysis
        A preset's name, a dictionary, or a file: TOML, a runparameter file of Eventdisplay, or
        Eventdisplay-ML's JSON.
    overrides
        Dotted keys with their values, as a dictionary or as ``"key=value"`` strings.
        ``"key+=value"`` adds to a list and ``"key-=value"`` removes from it, as do the keys
        ``"key+"`` and ``"key-"`` of a dictionary.

    Returns
    -------
    Analysis
        With every key set.

    Examples
    --------
    >>> analysis = tmvapy.load_analysis("thesis", "tmva.options.NTrees=50")
    >>> analysis.task, analysis.tmva.options["NTrees"]
    ('classification', 50)
    """
    placeholders, changes = split_placeholders(changes_of(overrides))
    origin, stated = _read(analysis, placeholders)
    preset = dict(changes).get("preset", stated.get("preset"))
    stated = lower_keys(stated)
    if "learner" in stated and "method" in stated.get("tmva", {}):
        raise ConfigError(f"{origin}: has both a learner and a tmva.method. Remove one.")
    base = _base(preset, is_regression=bool(stated.get("targets")))

    takes_default = preset != "none" and _leaves_learner_open(base, stated, changes)
    if isinstance(analysis, Analysis) and "BoostType" in analysis.tmva.options:
        # It was loaded before and its learner is whole, so no options of another may be added.
        base.pop("tmva", None)
        users_options = changes_to(_default_options(), analysis.tmva.options)
        if users_options is None:
            takes_default = False
        elif takes_default:
            stated["tmva"]["options"] = users_options

    table = _layered(base, stated, changes)
    _check_definitions_are_used(origin, table, stated, changes)
    if takes_default:
        table = _with_default_learner(table, preset)
    is_changed = any(key != "learner" for key, _ in changes)
    with validating(f"{origin} with --set" if is_changed else origin):
        loaded = Analysis.model_validate(table)
    _check_scoring(origin, loaded, is_declared="scoring" in table)
    if not isinstance(analysis, Analysis):
        _check_keys_have_an_effect(origin, loaded, table, base)
    return loaded


def changes_of(overrides: Overrides) -> Changes:
    if isinstance(overrides, Mapping):
        return with_hyperparameters(list(overrides.items()))
    return with_hyperparameters([parse_override(text) for text in as_list(overrides)])


def _read(analysis: AnalysisLike, placeholders: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """A name for messages, and the keys that ``analysis`` itself sets."""
    path = None if isinstance(analysis, Analysis | Mapping) else Path(analysis)
    table = read_parameter_file(path, placeholders, _base)
    if table is not None:
        return str(path), table
    if isinstance(analysis, Analysis):
        undeclared = {"scoring"} - analysis.model_fields_set
        return "analysis", analysis.model_dump(exclude_none=True, exclude=undeclared)
    if isinstance(analysis, Mapping):
        return "analysis", dict(analysis)
    if path and path.is_file():
        return str(path), read_toml(path)
    if str(analysis).lower() in presets():
        return f"preset {analysis}", {"preset": str(analysis)}
    raise ConfigError(f"{analysis}: neither a file nor a preset ({', '.join(presets())})")


def _is_regression(base: dict[str, Any], stated: dict[str, Any]) -> bool:
    """Whether the tables will give a regression, which decides their learner before they do."""
    return bool(stated.get("targets", base.get("targets")))


def _leaves_learner_open(base: dict[str, Any], stated: dict[str, Any], changes: Changes) -> bool:
    """Whether this is a classifier for which neither preset, file nor overrides name a learner."""
    names_learner = "learner" in stated or "learner" in dict(changes)
    preset_has_learner = "options" in base.get("tmva", {})
    return not (names_learner or preset_has_learner or _is_regression(base, stated))


def _layered(base: dict[str, Any], stated: dict[str, Any], changes: Changes) -> dict[str, Any]:
    """The preset, the file over it, and the overrides over both.

    Where a layer names a learner, that replaces the learner beneath, and the layer's other keys
    then adjust it.
    """
    is_regression = _is_regression(base, stated)
    table = _with_learner(base, stated.get("learner"), is_regression)
    table = merge(table, {key: value for key, value in stated.items() if key != "learner"})
    table = _with_learner(table, dict(changes).get("learner"), is_regression)
    return with_changes(table, [(key, value) for key, value in changes if key != "learner"])


def _check_definitions_are_used(
    origin: str, table: dict[str, Any], stated: dict[str, Any], changes: Changes
) -> None:
    """Refuses a name that the user defines and no formula uses, since it is likely mistyped."""
    names = [key.removeprefix("define.") for key, _ in changes if key.startswith("define.")]
    if isinstance(stated.get("define"), dict):
        names += stated["define"]
    for name in names:
        if f"{{{name}}}" not in str(table):
            raise ConfigError(f"{origin}: define.{name}: no formula has {{{name}}} in it")


def _check_scoring(origin: str, analysis: Analysis, is_declared: bool) -> None:
    """Eventdisplay's rules need an analysis that it could run, and such a one must choose."""
    obstacles = fewest_obstacles(analysis)
    if analysis.scoring == "eventdisplay" and obstacles:
        problem = f'{origin}: has scoring = "eventdisplay", but Eventdisplay could not run it:'
        advice = (
            "To train it for tmvapy alone, which leaves out failed inputs: --set scoring=strict"
        )
        raise ConfigError("\n  ".join([problem, *obstacles]) + f"\n{advice}")
    if not is_declared and not obstacles:
        raise ConfigError(
            f"{origin}: Eventdisplay could run this analysis, so say whose rules hold. With "
            'scoring = "eventdisplay", failed inputs are scored and the model can be exported. '
            'With scoring = "strict", they are left out.'
        )


def _check_keys_have_an_effect(
    origin: str, analysis: Analysis, table: dict[str, Any], base: dict[str, Any]
) -> None:
    """Refuses a key that the user has changed, and that this analysis would never read."""
    idle = {}
    if "{rank}" not in str(table):
        idle["ranks"] = "no variable has {rank} in it"
    if analysis.is_regression:
        idle["background_ratio"] = "a regression has no background"
        idle |= dict.fromkeys(("gamma_efficiency", "cuts"), "a regression has no cuts")
    for key, reason in idle.items():
        is_default = getattr(analysis, key) == Analysis.model_fields[key].default
        if not is_default and table.get(key) != base.get(key):
            raise ConfigError(f"{origin}: {key}: {reason}")


def preset_file(name: object) -> Path:
    if str(name).lower() not in presets():
        raise ConfigError(f"unknown preset '{name}'. {nearest(str(name), presets())}")
    return _PRESETS / f"{str(name).lower()}.toml"


def _base(preset: object, is_regression: bool = False) -> dict[str, Any]:
    """What a file builds on: its preset, or else the cuts of thesis or the learner of stereo."""
    if preset == "none":
        return {}
    if preset:
        table = read_toml(preset_file(preset))
        is_derived = table["preset"] != str(preset).lower()
        return merge(_base(table["preset"]), table) if is_derived else table
    if is_regression:
        return {"tmva": read_toml(preset_file("stereo"))["tmva"]}
    return {"tmva": {"method": "BDT"}, "cuts": read_toml(preset_file("thesis"))["cuts"]}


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
    return table | {"tmva": tmva | {"options": merge(beneath, options)}}


def _default_options() -> dict[str, Any]:
    return dict(learners(is_regression=False)["default"]["options"])


def _with_learner(table: dict[str, Any], name: object, is_regression: bool) -> dict[str, Any]:
    """``table`` with the method and options of the learner ``name``, unless that is None."""
    if name is None:
        return table
    known = learners(is_regression)
    if str(name) not in known:
        raise ConfigError(f"unknown learner '{name}'. Choose one of {', '.join(known)}.")
    chosen = {key: known[str(name)][key] for key in ("method", "options")}
    return table | {"tmva": table.get("tmva", {}) | chosen}


def asks_for_another_boosting(options: Mapping[str, Any]) -> bool:
    """Whether these options of a BDT were written for something other than gradient boosting."""
    lowered = {name.lower(): str(value).lower() for name, value in options.items()}
    if "boosttype" in lowered:
        return lowered["boosttype"] != "grad"
    return lowered.get("minnodesize") == "thesis" or not _NOT_OF_GRADIENT.isdisjoint(lowered)


def paced(default: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """The default options, with the step or the number of trees fitted to the one in ``options``.

    How far a gradient forest learns is NTrees x Shrinkage. With the default's small steps, a few
    trees would learn next to nothing, and with large steps its many trees would overtrain.
    """
    lowered = {name.lower(): value for name, value in options.items()}
    reach = default["NTrees"] * default["Shrinkage"]
    trees, shrinkage = _positive(lowered.get("ntrees")), _positive(lowered.get("shrinkage"))
    fitted = dict(default)
    if trees and trees < default["NTrees"]:
        fitted["Shrinkage"] = round(min(reach / trees, _MAX_SHRINKAGE), 4)
    if shrinkage and shrinkage > default["Shrinkage"]:
        fitted["NTrees"] = max(1, round(reach / shrinkage))
    return fitted


def changes_to(default: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any] | None:
    """What a user set to get ``options`` from the default. None if they are another learner's."""
    changes = {name: value for name, value in options.items() if default.get(name) != value}
    return changes if paced(default, changes) | changes == options else None


def _positive(value: Any) -> float | None:
    """The option as a number above 0, or None. TMVA judges any other value."""
    try:
        return float(value) if float(value) > 0 else None
    except (TypeError, ValueError):
        return None
