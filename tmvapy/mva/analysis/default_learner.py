"""The TMVA options of a classifier whose analysis and preset name no learner."""

from collections.abc import Mapping
from typing import Any

#: Options that mean something only to AdaBoost and to bagging. TMVA's gradient boosting ignores them.
_NOT_OF_GRADIENT = {
    *("adaboostbeta", "useyesnoleaf", "nodepuritylimit", "separationtype"),
    *("prunemethod", "prunestrength", "pruningvalfraction", "usefishercuts"),
    *("css", "cts_sb", "ctb_ss", "cbb"),
}
#: With larger steps, gradient boosting overshoots.
_MAX_SHRINKAGE = 0.3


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
