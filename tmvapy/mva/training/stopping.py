"""The size of a regression forest on few events, where too many trees do worse than none."""

from dataclasses import replace

import numpy as np

from tmvapy.core.files import write_text
from tmvapy.mva.engines.protocol import Assignment, Engine, Learned, stopping_loss
from tmvapy.mva.forest.evaluation import Forest
from tmvapy.mva.forest.weight_file import WeightFile
from tmvapy.mva.forest.writing import GradTree, grad_xml
from tmvapy.mva.storage.forest_records import Standardisation

_FEW_EVENTS, _FOLDS = 3000, 5


def train_regression(engine: Engine, assignment: Assignment, scale: Standardisation) -> Learned:
    """On few events, the smallest forest that cross-validation cannot tell from the best one."""
    analysis, sample = assignment.analysis, assignment.train.labels
    fold = np.ceil(_FOLDS * sample.place(analysis.test_fraction)).clip(1, _FOLDS)
    max_trees = engine.max_trees(analysis)
    if len(fold) > _FEW_EVENTS or not max_trees or len(np.unique(fold)) < 2:
        return engine.train(assignment)

    zero = -scale.centre / scale.spread
    estimates = np.full((max_trees + 1, len(fold)), zero)
    for number in np.unique(fold):
        rows = fold == number
        others = assignment.train.take(~rows)
        trial = replace(assignment, train=others, trees=max_trees, keep=frozenset())
        forest = Forest(WeightFile(engine.train(trial).weights))
        steps = np.arange(1, max_trees + 1).clip(max=len(forest.trees.roots))
        estimates[1:, rows] = forest.partial_sums(assignment.train.inputs.take(rows).array(), steps)
    losses = stopping_loss(estimates - sample.target)
    excess = losses - losses[losses.mean(axis=1).argmin()]
    # The best of many sizes always looks good. So it takes three standard errors to leave the
    # baseline at all, and one to go on from there.
    group = np.unique(sample.draw, return_inverse=True)[1]
    by_group = np.array([np.bincount(group, row - row.mean()) for row in excess])
    margins = np.append(3, np.ones(max_trees)) * np.linalg.norm(by_group, axis=1) / len(fold)
    if trees := int((excess.mean(axis=1) <= margins).argmax()):
        return engine.train(replace(assignment, trees=trees))
    path = assignment.file("_BDT.weights.xml")
    constant = [GradTree.constant(0)]
    write_text(
        path, grad_xml("regression", analysis.variables, [assignment.target], constant, zero)
    )
    note = "too few events to improve on an estimate of 0, so that is what the forest gives"
    return Learned(path, {"trees": "0"}, None, {}, [note])
