"""SHAP values of a TMVA forest, by XGBoost's TreeSHAP."""

import json
from dataclasses import replace
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.mva.engines.protocol import Sample
from tmvapy.mva.forest import kernel
from tmvapy.mva.forest.evaluation import Forest
from tmvapy.mva.forest.trees import LEAF, Trees

#: Each takes 24 bytes per tree while the branches are counted.
_EVENTS_AT_ONCE = 512


def shap_values(forest: Forest, reference: Sample, inputs: Array) -> Array:
    """``[variable, event]``: each variable's part in the forest's sum over its trees.

    That sum is zeta for AdaBoost, and artanh(zeta) for gradient boosting. A weight file does not
    say how many events took each branch, so they are counted on ``reference``.
    """
    import xgboost

    trees, count = forest.trees, len(inputs)
    values = trees.value * forest.tree_factors[trees.tree_of_node]
    numbers = np.where(trees.variable == LEAF, values, trees.cut).astype(np.float32)
    cover = _cover(trees, reference)
    ends = [*trees.roots[1:].tolist(), len(numbers)]
    model = {
        "gbtree_model_param": {"num_parallel_tree": "1", "num_trees": str(len(ends))},
        "iteration_indptr": list(range(len(ends) + 1)),
        "tree_info": [0] * len(ends),
        "trees": [
            _tree(index, trees, slice(start, end), numbers, cover, count)
            for index, (start, end) in enumerate(zip(trees.roots.tolist(), ends, strict=True))
        ],
    }
    learner = {
        "attributes": {},
        "gradient_booster": {"name": "gbtree", "model": model},
        "learner_model_param": {"base_score": "[0]", "num_class": "0", "num_feature": str(count)},
        "objective": {"name": "reg:squarederror", "reg_loss_param": {"scale_pos_weight": "1"}},
    }
    text = json.dumps({"learner": learner, "version": [3, 1, 0]})
    booster = xgboost.Booster({"nthread": 1}, model_file=bytearray(text.encode()))
    return booster.predict(xgboost.DMatrix(inputs.T, nthread=1), pred_contribs=True)[:, :-1].T


def _cover(trees: Trees, sample: Sample) -> Array:
    """The weight of the events at each node. An empty leaf gets a little, as TreeSHAP divides by it."""
    nodes = np.arange(len(trees.value), dtype=float)
    program = kernel.compile_trees(replace(trees, value=nodes), len(sample.inputs))
    at_leaves = np.zeros(len(nodes))
    for start in range(0, len(sample.weights), _EVENTS_AT_ONCE):
        block = sample.take(slice(start, start + _EVENTS_AT_ONCE))
        reached = kernel.sum_leaves(program, block.inputs, len(trees.roots)).astype(np.intp)
        weights = np.broadcast_to(block.weights.astype(float), reached.shape)
        np.add.at(at_leaves, reached.ravel(), weights.ravel())
    at_leaves[trees.variable == LEAF] += 1e-3
    # The nodes under one follow it without a gap, up to the last leaf of its later daughter.
    last = np.where(trees.variable == LEAF, nodes, np.maximum(trees.below, trees.above)).astype(int)
    while (last[last] != last).any():
        last = last[last]
    total = np.cumsum(at_leaves)
    return total[last] - total + at_leaves


def _tree(
    index: int, trees: Trees, nodes: slice, numbers: Array, cover: Array, features: int
) -> Any:
    """One tree in XGBoost's format, which has the two daughters of a node side by side."""
    (splits,) = np.nonzero(trees.variable[nodes] != LEAF)
    daughters = np.stack([trees.below[nodes][splits], trees.above[nodes][splits]], axis=1)
    order = np.append(nodes.start, daughters.ravel())
    size, place = len(order), np.argsort(order)
    left = np.full(size, -1)
    left[place[splits]] = 1 + 2 * np.arange(len(splits))
    return {
        "id": index,
        "left_children": left.tolist(),
        "right_children": (left + (left > 0)).tolist(),
        "parents": [2**31 - 1, *np.repeat(place[splits], 2).tolist()],
        "split_indices": trees.variable[order].clip(0).tolist(),
        "split_conditions": numbers[order].tolist(),
        "sum_hessian": cover[order].tolist(),
        **dict.fromkeys(("base_weights", "loss_changes"), [0.0] * size),
        **dict.fromkeys(("default_left", "split_type"), [0] * size),
        **dict.fromkeys(
            ("categories", "categories_nodes", "categories_segments", "categories_sizes"), ()
        ),
        "tree_param": {
            "num_deleted": "0",
            "num_feature": str(features),
            "num_nodes": str(size),
            "size_leaf_vector": "1",
        },
    }
