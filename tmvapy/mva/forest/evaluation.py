"""The response of a BDT, with the arithmetic of ``TMVA::Reader``."""

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.mva.forest import kernel
from tmvapy.mva.forest.bits import BLOCK
from tmvapy.mva.forest.cache import cached_nodes
from tmvapy.mva.forest.transformations import read_transformations
from tmvapy.mva.forest.trees import as_trees, unsupported
from tmvapy.mva.forest.weight_file import NAN_RESPONSE, WeightFile

_BOOST_TYPES = ("AdaBoost", "RealAdaBoost", "AdaCost", "AdaBoostR2", "Bagging", "Grad")
_VALUES_AT_ONCE = 1 << 20


class Forest:
    """A BDT weight file, ready to evaluate. Raises UnsupportedError if only the Reader can."""

    def __init__(self, file: WeightFile) -> None:
        self.header = header = file.header
        self.trees = trees = as_trees(cached_nodes(file), header)
        default = "AdaBoostR2" if header.task == "regression" else "AdaBoost"
        self.boost_type = header.option("BoostType", default)
        if self.boost_type not in _BOOST_TYPES:
            raise unsupported(file, f"BoostType={self.boost_type}")
        for option in ("DoPreselection", "Normalise"):
            if header.flag(option):
                raise unsupported(file, f"the option {option}")
        if len(header.targets) > 1:
            raise unsupported(file, "a BDT with several targets")
        self._transformations = read_transformations(file)
        self._program = kernel.compile_trees(trees, len(header.variables) + len(trees.fisher))
        leaves = np.diff(self._program.leaf_start)
        if leaves.max() > kernel.MAX_LEAVES:
            raise unsupported(file, f"a tree of more than {kernel.MAX_LEAVES} leaves")
        self._alphas = trees.boost_weights.astype(np.float64)
        with np.errstate(invalid="ignore"):
            weighted = self._program.leaf_value * np.repeat(self._alphas, leaves)
            self._alpha_sum = np.cumsum(self._alphas)[-1]  # in tree order, unlike sum()
        self._weighted_program = self._program._replace(leaf_value=weighted)

    def __call__(self, inputs: Array) -> Array:
        """``[output, event]`` for float32 inputs ``[variable, event]``, exactly as the Reader."""
        is_median = self.header.task == "regression" and self.boost_type == "AdaBoostR2"
        result = np.empty((len(self.header.outputs), inputs.shape[1]))
        with np.errstate(all="ignore"):
            for events in self.batches(inputs, per_tree=is_median):
                prepared = self._prepare(inputs[:, events])
                if self.header.task == "classification":
                    result[:, events] = self._classify(prepared)
                elif self.header.task == "multiclass":
                    result[:, events] = self._softmax(prepared).astype(np.float32)
                else:
                    result[:, events] = self._regress(prepared)
        return result

    def leaf_values(self, inputs: Array) -> Array:
        """``[tree, event]``: the value of the leaf that each event reaches."""
        return kernel.sum_leaves(self._program, self._prepare(inputs), len(self._alphas))

    @property
    def is_additive(self) -> bool:
        """Whether the response follows from a sum over trees that cut on the inputs themselves."""
        is_plain = not self._transformations and not len(self.trees.fisher)
        return is_plain and self.boost_type != "AdaBoostR2" and self.header.task != "multiclass"

    @property
    def tree_factors(self) -> Array:
        """What each tree's leaves are multiplied by in that sum."""
        is_grad = self.boost_type == "Grad"
        return np.ones(len(self._alphas)) if is_grad else self._alphas / (self._alpha_sum or 1)

    def partial_sums(self, inputs: Array, trees: Array) -> Array:
        """``[step, event]``: the sum of a forest that ends after each rising number of ``trees``."""
        starts, factors = np.append(0, trees[:-1]), self.tree_factors
        sums = np.empty((len(trees), inputs.shape[1]))
        for first in range(0, inputs.shape[1], BLOCK):  # all leaves at once would be large
            events = slice(first, first + BLOCK)
            values = self.leaf_values(inputs[:, events]) * factors[:, None]
            steps = [values[a:b].sum(axis=0) for a, b in zip(starts, trees, strict=True)]
            sums[:, events] = np.cumsum(steps, axis=0)
        if self.boost_type != "Grad":
            return sums / np.cumsum(factors)[trees - 1, None]
        if self.header.task == "regression":
            return sums + self._alphas[0]
        return sums

    def batches(self, inputs: Array, per_tree: bool) -> list[slice]:
        """Parts of the events that are small enough to hold a value per input, or per tree."""
        rows = len(inputs) + len(self.trees.fisher) + per_tree * len(self._alphas)
        size = max(1, _VALUES_AT_ONCE // rows // BLOCK) * BLOCK
        return [slice(start, start + size) for start in range(0, inputs.shape[1], size)]

    def _prepare(self, inputs: Array) -> Array:
        """The transformed inputs, followed by the outcome of each Fisher split."""
        for transformation in self._transformations:
            inputs = transformation.forward(inputs)
        if not len(self.trees.fisher):
            return inputs
        *coefficients, offset, cut = self.trees.fisher.T[:, :, None]
        discriminant = offset
        for coefficient, values in zip(coefficients, inputs, strict=True):
            discriminant = discriminant + coefficient * values
        return np.concatenate([inputs, discriminant > cut], dtype=np.float32)

    def _weighted_mean(self, inputs: Array) -> Array:
        total = kernel.sum_leaves(self._weighted_program, inputs, 1)
        return total / self._alpha_sum if self._alpha_sum > np.finfo(float).eps else total * 0

    def _classify(self, inputs: Array) -> Array:
        if self.boost_type == "Grad":
            response = 2 / (1 + kernel.exp(-2 * kernel.sum_leaves(self._program, inputs, 1))) - 1
        else:
            response = self._weighted_mean(inputs)
        response[:, np.isnan(inputs).any(axis=0)] = NAN_RESPONSE
        return response

    def _softmax(self, inputs: Array) -> Array:
        powers = kernel.exp(kernel.sum_leaves(self._program, inputs, len(self.header.classes)))
        others = np.zeros_like(powers)
        for index, power in enumerate(powers):
            ratios = power / powers
            ratios[index] = 0
            others += ratios
        return 1 / (1 + others)

    def _regress(self, inputs: Array) -> Array:
        if self.boost_type == "Grad":
            target = kernel.sum_leaves(self._program, inputs, 1) + self._alphas[0]
        elif self.boost_type == "AdaBoostR2":
            target = self._windowed_median(inputs)
        else:
            target = self._weighted_mean(inputs)
        target = target.astype(np.float32)
        for transformation in reversed(self._transformations):
            target = transformation.restore_target(target)
        return target

    def _windowed_median(self, inputs: Array) -> Array:
        """The plain mean of the third of the trees that lie around the weighted median."""
        count = len(self._alphas)
        values = kernel.sum_leaves(self._program, inputs, count).T
        order = np.argsort(values, axis=1, kind="stable")
        past_half = np.cumsum(self._alphas[order], axis=1) > self._alpha_sum / 2
        offset = np.arange(count) - (past_half.argmax(axis=1)[:, None] + 1)
        inside = (offset >= -(count // 6) - 1) & (offset < count // 6)
        window = np.where(inside, np.take_along_axis(values, order, axis=1), 0)
        return np.cumsum(window, axis=1)[:, -1] / inside.sum(axis=1)
