"""XGBoost models, translated to TMVA's Grad forests."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ModelError
from tmvapy.mva.forest.weight_file import Task
from tmvapy.mva.forest.writing import GradTree, grad_xml

#: Stands in for a missing value: beyond every cut, and still a finite float32.
FAR = 3e38

_REGRESSIONS = (
    "squarederror",
    "squaredlogerror",
    "absoluteerror",
    "pseudohubererror",
    "quantileerror",
)
_TASKS: dict[str, Task] = {
    "binary:logistic": "classification",
    "reg:logistic": "classification",
    "multi:softprob": "multiclass",
    "multi:softmax": "multiclass",
    **{f"reg:{loss}": "regression" for loss in _REGRESSIONS},
}


@dataclass(frozen=True)
class Boosted:
    """The content of an ``xgboost.Booster``."""

    task: Task
    features: int
    #: Per class or target, the margin before the first tree.
    intercepts: Array
    trees: list[dict[str, Any]]
    #: Per tree, its class or target, and the factor on its leaves.
    groups: list[int]
    factors: list[float]

    @classmethod
    def of(cls, booster: Any) -> "Boosted":
        """Raises ModelError, naming the feature, for a model that TMVA cannot express."""
        learner = json.loads(booster.save_raw("json"))["learner"]
        kind, objective = learner["gradient_booster"], learner["objective"]["name"]
        if kind["name"] not in ("gbtree", "dart"):
            raise ModelError(f"the booster {kind['name']} has no trees")
        if objective not in _TASKS:
            raise ModelError(f"TMVA has no counterpart to the objective {objective}")
        model, task = kind.get("gbtree", kind)["model"], _TASKS[objective]
        trees, parameters = model["trees"], learner["learner_model_param"]
        if not trees:
            raise ModelError("it has no trees")
        if any(any(tree["split_type"]) for tree in trees):
            raise ModelError("TMVA has no categorical splits")
        if any(int(tree["tree_param"]["size_leaf_vector"]) > 1 for tree in trees):
            raise ModelError("TMVA has no leaves with several values (multi_output_tree)")
        outputs = max(model["tree_info"]) + 1
        if task == "classification" and outputs > 1:
            raise ModelError("TMVA has no classifier with several labels per event")
        if objective == "reg:quantileerror" and outputs > 1:
            raise ModelError(
                f"XGBoost sorts the estimates of its {outputs} quantiles event by event, which "
                "separate TMVA forests cannot do. Train one model per quantile."
            )
        base = np.array(json.loads(parameters["base_score"]), np.float32).reshape(-1)
        if task == "classification":
            base = -np.log(1 / base - 1)  # stored as a probability
        factors = kind.get("weight_drop") or model.get("weight_drop") or [1.0] * len(trees)
        intercepts = np.broadcast_to(base, outputs)
        return cls(
            task, int(parameters["num_feature"]), intercepts, trees, model["tree_info"], factors
        )

    def split_gains(self) -> Array:
        """The summed squares of the gains of all splits.

        ``[tree, feature]``. XGBoost's loss change is already a gain times the node's weight.
        """
        gains = np.zeros((len(self.trees), self.features))
        for row, tree in zip(gains, self.trees, strict=True):
            is_split = np.array(tree["left_children"]) >= 0
            changes = np.where(is_split, np.square(tree["loss_changes"]), 0)
            np.add.at(row, np.where(is_split, tree["split_indices"], 0), changes)
        return gains

    def xml(
        self,
        variables: Sequence[str],
        outputs: Sequence[str] = ("Signal", "Background"),
        target: int = 0,
        may_be_missing: Mapping[int, Sequence[float]] = {},
        ranges: Sequence[tuple[float, float]] | None = None,
    ) -> str:
        """The weight XML of a classifier, or of one ``target`` of a regressor.

        XGBoost sends a missing value left at some splits and right at others. So each feature in
        ``may_be_missing`` becomes two variables: one filled with -FAR, and at the end one with FAR.
        It comes with the numbers that mean missing in it, besides NaN.
        """
        high_twin = {
            feature: len(variables) + i for i, feature in enumerate(sorted(may_be_missing))
        }
        formulas = [
            _filled(v, may_be_missing[i], -FAR) if i in high_twin else v
            for i, v in enumerate(variables)
        ]
        formulas += [_filled(variables[i], may_be_missing[i], FAR) for i in high_twin]
        # TMVA's tanh(sum) equals 2p - 1 for XGBoost's p if the sum is half the margin.
        scale = 0.5 if self.task == "classification" else 1
        by_group: list[list[GradTree]] = [[] for _ in self.intercepts]
        for tree, group, factor in zip(self.trees, self.groups, self.factors, strict=True):
            by_group[group].append(_translate(tree, scale * factor, high_twin))
        if self.task == "regression":
            offset = float(self.intercepts[target])
            return grad_xml(self.task, formulas, outputs, by_group[target], offset, ranges)
        trees = [tree for round_ in zip(*by_group, strict=True) for tree in round_]
        if self.intercepts.any():
            trees = [GradTree.constant(scale * float(value)) for value in self.intercepts] + trees
        return grad_xml(self.task, formulas, outputs, trees, ranges=ranges)


def _filled(formula: str, markers: Sequence[float], value: float) -> str:
    in_either_precision = dict.fromkeys(n for m in markers for n in (m, float(np.float32(m))))
    tests = [f"TMath::IsNaN({formula})", *(f"({formula})==({n!r})" for n in in_either_precision)]
    filled = f"{'||'.join(tests)}?({value:g}):({formula})"
    return f"Alt$({filled},{value:g})" if "[" in formula else filled


def _translate(tree: dict[str, Any], scale: float, high_twin: dict[int, int]) -> GradTree:
    numbers = np.array(tree["split_conditions"], np.float32)
    numbers[np.array(tree["left_children"]) < 0] *= np.float32(scale)
    variables = [
        feature if goes_left else high_twin.get(feature, feature)
        for feature, goes_left in zip(tree["split_indices"], tree["default_left"], strict=True)
    ]
    return GradTree(tree["left_children"], tree["right_children"], variables, numbers.tolist())
