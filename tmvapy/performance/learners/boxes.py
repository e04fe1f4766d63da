"""Box cuts for every gamma efficiency, as a score."""

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.mva.engines.protocol import Sample

#: Each step gives up one of these shares of the gammas that are left.
_SLICES = np.array([0.002, 0.005, 0.01, 0.02, 0.04])
_FEWEST_GAMMAS = 0.02


class Boxes:
    """Nested boxes. Each has one side moved in, where that removes most background per gamma.

    The score is the number of boxes that hold an event.
    """

    def __init__(self, sample: Sample) -> None:
        #: The variable, its sign, and the least value of their product that passes.
        self._steps: list[tuple[int, int, float]] = []
        gammas, hadrons = (sample.take(rows) for rows in (sample.is_signal, ~sample.is_signal))
        least = _FEWEST_GAMMAS * gammas.weights.sum()
        while gammas.weights.sum() > least and len(hadrons.weights):
            sides = [(v, sign) for v in range(len(sample.inputs)) for sign in (1, -1)]
            gain, variable, sign, cut = max(_best_slice(gammas, hadrons, *side) for side in sides)
            if gain <= 0:
                break
            self._steps.append((variable, sign, cut))
            gammas, hadrons = (s.take(sign * s.inputs[variable] >= cut) for s in (gammas, hadrons))

    def __call__(self, inputs: Array) -> Array:
        inside, score = np.ones(inputs.shape[1], bool), np.zeros((1, inputs.shape[1]))
        for variable, sign, cut in self._steps:
            inside &= sign * inputs[variable] >= cut
            score += inside
        return score


def _best_slice(
    gammas: Sample, hadrons: Sample, variable: int, sign: int
) -> tuple[float, int, int, float]:
    values = sign * gammas.inputs[variable]
    cuts = np.quantile(values, _SLICES, method="higher")
    lost, removed = (
        (part < cuts[:, None]) @ sample.weights
        for part, sample in ((values, gammas), (sign * hadrons.inputs[variable], hadrons))
    )
    # A few gammas more in the denominator, or the thinnest slice would win by chance.
    gains = removed / (lost + 3 * gammas.weights.mean())
    return float(gains.max()), variable, sign, float(cuts[gains.argmax()])
