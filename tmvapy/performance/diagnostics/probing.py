"""The diagnostics that run one forest on its held-out events."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.statistics.scores import Scores, lilliefors_p_value
from tmvapy.mva.assessment.importance import MAX_EVENTS, MAX_SHUFFLES, loss_increases
from tmvapy.mva.engines.protocol import Evaluator, Sample
from tmvapy.mva.scoring.forests import gamma_prediction
from tmvapy.mva.storage.forest_records import ForestRecord, Standardisation
from tmvapy.performance.diagnostics.stored import Rows, loss_name

_POINTS = 20
_LEADING_VARIABLES = 4


@dataclass(frozen=True)
class Probe:
    band: ForestRecord
    forest: Evaluator
    variables: tuple[str, ...]
    test: Sample

    @property
    def _scale(self) -> Standardisation:
        return self.band.standardisation or Standardisation(centre=0, spread=1)

    def permutation(self) -> Rows:
        """How much the loss grows when one variable is shuffled among the events."""
        sample = self.test.take(self.test.even_rows(MAX_EVENTS))
        (response,) = self.forest(np.ascontiguousarray(sample.inputs))
        increases = self._scale.spread * loss_increases(self.forest, sample, response, MAX_SHUFFLES)
        rows: Rows = [
            {
                "variable": name,
                "loss": loss_name(self.band),
                "increase": growth.mean(),
                "deviation": growth.std(ddof=1),
            }
            for name, growth in zip(self.variables, increases, strict=True)
        ]
        return sorted(rows, key=lambda row: -row["increase"])

    def dependence(self, chosen: Sequence[str]) -> Rows:
        """The mean response when one variable is set to the same value in every event."""
        assert self.band.result
        importance, shap = self.band.importance, self.band.result.insight.shap
        ranking = importance.ranking if importance else list(shap or self.variables)
        sample, rows = self.test.thinned(MAX_EVENTS), []
        for name in chosen or ranking[:_LEADING_VARIABLES]:
            row = self.variables.index(name)
            shares = np.linspace(0.025, 0.975, _POINTS)
            points = np.unique(np.quantile(sample.inputs[row], shares, method="nearest"))
            inputs = np.tile(sample.inputs, len(points))
            inputs[row] = np.repeat(points, len(sample.weights))
            responses = self.forest(inputs).reshape(len(points), -1)
            means = self._scale.centre + self._scale.spread * np.average(
                responses, 1, sample.weights
            )
            rows += [
                {"variable": name, "value": x, "response": y}
                for x, y in zip(points, means, strict=True)
            ]
        return rows

    @cached_property
    def _residuals(self) -> Array:
        """Estimate minus truth. For a classifier that is its probability minus 1 or 0."""
        (response,) = self.forest(self.test.inputs)
        if self.test.target is not None:
            return self._scale.spread * (response - self.test.target)
        assert self.band.learner
        return gamma_prediction(response, self.band.learner.response_range) - self.test.is_signal

    def residuals(self) -> Rows:
        """Their quantiles, beside those of a standard normal distribution."""
        from scipy.special import ndtri

        count = min(len(self._residuals), 1000)
        shares = (np.arange(count) + 0.5) / count
        pairs = zip(ndtri(shares), np.quantile(self._residuals, shares), strict=True)
        return [{"normal_quantile": normal, "residual": value} for normal, value in pairs]

    def normality(self) -> Rows:
        """Without weights, for which the tests are not defined. The p-value takes one event per group."""
        from scipy import stats

        values = self._residuals
        mean, spread = values.mean(), values.std(ddof=1)
        if not spread:
            return []
        pulls = (values - mean) / spread
        distance = stats.kstest(pulls, "norm").statistic
        size = max(round(Scores(values, groups=self.test.draw).effective_size()), 1)
        _, first_of_group = np.unique(self.test.draw, return_index=True)
        anderson_darling = stats.anderson(values, method="interpolate").statistic
        return [
            {
                "events": len(values),
                "mean": mean,
                "spread": spread,
                "ks_distance": distance,
                "ks_p_value": lilliefors_p_value(values[first_of_group]),
                "anderson_darling": anderson_darling * size / len(values),
                "skewness": stats.skew(values),
                "excess_kurtosis": stats.kurtosis(values),
                "qq_r2": stats.probplot(values)[1][2] ** 2,
                "beyond_3_sigma": np.mean(abs(pulls) > 3),
            }
        ]
