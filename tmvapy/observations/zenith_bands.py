"""Whether a model has forests for all the zenith angles of a run."""

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.columns import Chunk
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.observations.dl3_response import whole_track_deg
from tmvapy.observations.runs import ObservedRun
from tmvapy.performance.chains import chain_of


def check_bands(model: StoredModel, run: ObservedRun) -> None:
    """Raises InputError if the run's track leaves the trained bands of the model, or of a stage.

    The events of that time would be lost, while the response counts them as kept.
    """
    zenith_deg = whole_track_deg(run)
    chain = chain_of(model)
    for own in chain.models.values() if chain else [model]:
        is_trained = _is_trained(own, zenith_deg)
        if not is_trained.all():
            raise InputError(
                f"{run.path}: run {run.obs_id} points at zenith angles of {zenith_deg[0]:.1f}° to "
                f"{zenith_deg[-1]:.1f}°, and {own.path} has no trained band at "
                f"{zenith_deg[~is_trained][-1]:.1f}°. Widen its bands, train it for those angles, or "
                "shorten the run's good time intervals."
            )


def _is_trained(model: StoredModel, zenith_deg: Array) -> Array:
    """Per angle, whether it lies in a bin with a forest on each axis that follows the pointing."""
    pointing = {"zenith_deg": zenith_deg, "pointing_alt_deg": 90 - zenith_deg}
    is_trained = np.ones(len(zenith_deg), bool)
    for index, axis in enumerate(model.grid.axes):
        formula = model.formula(axis.expression)
        if formula.columns and pointing.keys() >= set(formula.columns):
            values = formula(Chunk(0, len(zenith_deg), dict(pointing)))
            trained_bins = np.unravel_index(list(model.bands), model.grid.shape)[index]
            is_trained &= (values >= axis.edges[0]) & (values < axis.edges[-1])
            is_trained &= np.isin(axis.bins(values), trained_bins)
    return is_trained
