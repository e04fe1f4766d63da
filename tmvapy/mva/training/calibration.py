"""Thresholds for a model whose bands overlap or blend, from the response that ``apply`` will give."""

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.statistics.scores import Scores
from tmvapy.mva.analysis.bands import NO_BAND, Grid, rows_by_band
from tmvapy.mva.analysis.eventdisplay_rules import NearestBin, trained_bins
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.engines import fast
from tmvapy.mva.forest.weight_file import WeightFile
from tmvapy.mva.scoring.banded_forests import BandedForests
from tmvapy.mva.storage.manifest import CURVE_PERCENTS, CellCuts
from tmvapy.mva.training.plan import Plan

#: A cell whose held-out gammas are worth fewer independent ones borrows from its neighbours.
#: These leave an error of 4% at most.
_MIN_GAMMAS = 150


def calibrate(
    plan: Plan, cells: Grid, files: dict[int, WeightFile], threads: int
) -> list[CellCuts]:
    """Per cell, the thresholds that keep each share of the held-out gammas in it."""
    gammas, grid = plan.held_out_gammas, plan.grid
    takes_nearest = plan.analysis.scoring == "eventdisplay"
    if takes_nearest:  # the cells are the trained bands, with the events of the untrained ones
        grid = cells = NearestBin(grid.axes, trained_bins(grid, files))
    coordinates = gammas.coordinates(plan.analysis)
    response = BandedForests(
        next(iter(files.values())).header, len(grid), files, lambda b: fast.load(files[b])
    )
    band = grid.locate(coordinates, len(gammas))
    band[~response.is_trained[band]] = NO_BAND
    inputs = gammas.inputs.array()
    (zeta,) = response(inputs, grid.shares(coordinates, band), threads)
    cell = cells.locate(coordinates, len(gammas))
    cell[np.isnan(zeta)] = NO_BAND

    members = rows_by_band(cell)
    efficiencies = plan.analysis.efficiencies()
    masks = () if gammas.passes_image_cuts is None else gammas.passes_image_cuts
    passes_image_cuts = dict(zip(plan.analysis.image_cuts, masks, strict=False))

    def scores_in(index: int, rows: Array) -> Array:
        """The scores of these gammas in a cell. A band that scores alone scores borrowed ones too."""
        if not takes_nearest or index not in files:
            return zeta[rows]
        this_band = np.full(len(rows), index, np.int16)
        (scores,) = response(inputs[:, rows], [(this_band, 1.0)], threads)
        return np.asarray(scores)

    def nearest(index: int, by_cell: dict[int, Array]) -> tuple[Array, Scores]:
        """Rows and scores of the gammas in the nearest cells that together have enough, or of all."""
        places = np.array(np.unravel_index(list(by_cell), cells.shape)).T.reshape(len(by_cell), -1)
        distance = np.square(places - np.unravel_index(index, cells.shape)).sum(axis=1)
        sizes, parts = np.array([len(rows) for rows in by_cell.values()]), list(by_cell.values())
        order = np.argsort(distance, kind="stable")
        counts, wanted = np.cumsum(sizes[order]), float(_MIN_GAMMAS)
        while True:
            last = order[min(int(np.searchsorted(counts, wanted)), len(order) - 1)]
            rows = np.concatenate([parts[i] for i in np.flatnonzero(distance <= distance[last])])
            scores = Scores(scores_in(index, rows), gammas.weights[rows], gammas.draw[rows])
            worth = scores.effective_size(float(scores.threshold(efficiencies[DEFAULT_CUT])))
            if round(worth) >= _MIN_GAMMAS or len(rows) == counts[-1]:
                return rows, scores
            wanted = len(rows) * min(_MIN_GAMMAS / worth, 2)

    passing = {
        name: rows_by_band(np.where(passes, cell, NO_BAND).astype(cell.dtype)) or members
        for name, passes in passes_image_cuts.items()
    }
    cell_cuts = []
    for index in range(len(cells)):
        rows, scores = nearest(index, members)
        cuts = {name: float(scores.threshold(wanted)) for name, wanted in efficiencies.items()}
        shares = {}
        for name, passes in passes_image_cuts.items():
            _, after_images = nearest(index, passing[name])
            cuts[name] = float(after_images.threshold(efficiencies[name]))
            is_kept = passes[rows] & (scores_in(index, rows) >= cuts[name])
            shares[name] = float(np.average(is_kept, weights=gammas.weights[rows]))
        cell_cuts.append(
            CellCuts(
                gammas=len(members.get(index, ())),
                cuts=cuts,
                shares_of_all_gammas=shares,
                curve=scores.threshold(np.array(CURVE_PERCENTS) / 100).tolist(),
            )
        )
    return cell_cuts
