"""Thresholds for a model whose bands overlap or blend, from the response that ``apply`` will give."""

import numpy as np

from tmvapy.analysis.bands import NO_BAND, Grid, rows_by_band
from tmvapy.applying.response import Response
from tmvapy.engines import fast
from tmvapy.forest.weight_file import WeightFile
from tmvapy.model.manifest import CURVE_PERCENTS, Cell
from tmvapy.performance.metrics import Scores
from tmvapy.training.plan import Plan

#: A cell with fewer held-out gammas borrows from its neighbours. These leave an error of 4% at most.
_LEAST_GAMMAS = 150


def calibrate(plan: Plan, cells: Grid, files: dict[int, WeightFile], threads: int) -> list[Cell]:
    """Per cell, the thresholds that keep each share of the held-out gammas in it."""
    gammas, grid = plan.held_out_gammas, plan.grid
    coordinates = gammas.coordinates(plan.analysis)
    response = Response(
        next(iter(files.values())).header, len(grid), files, lambda b: fast.load(files[b])
    )
    band = grid.locate(coordinates, len(gammas))
    band[~response.is_trained[band]] = NO_BAND
    (zeta,) = response(gammas.inputs, grid.shares(coordinates, band), threads)
    cell = cells.locate(coordinates, len(gammas))
    cell[np.isnan(zeta)] = NO_BAND

    members = rows_by_band(cell)
    places = np.array(np.unravel_index(list(members), cells.shape)).T.reshape(len(members), -1)
    sizes, parts = np.array([len(rows) for rows in members.values()]), list(members.values())
    found = []
    for index in range(len(cells)):
        distance = np.square(places - np.unravel_index(index, cells.shape)).sum(axis=1)
        order = np.argsort(distance, kind="stable")
        last = order[
            min(int(np.searchsorted(np.cumsum(sizes[order]), _LEAST_GAMMAS)), len(order) - 1)
        ]
        rows = np.concatenate([parts[i] for i in np.flatnonzero(distance <= distance[last])])
        scores = Scores(zeta[rows], gammas.weights[rows])
        found.append(
            Cell(
                gammas=len(members.get(index, ())),
                cuts={
                    name: float(scores.threshold(e))
                    for name, e in plan.analysis.efficiencies().items()
                },
                curve=scores.threshold(np.array(CURVE_PERCENTS) / 100).tolist(),
            )
        )
    return found
