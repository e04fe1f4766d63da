"""The response of a grid of forests to events that are already sorted into bands."""

import math
import threading
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.mva.analysis.bands import NO_BAND, rows_by_band
from tmvapy.mva.engines.protocol import Evaluator
from tmvapy.mva.forest.weight_file import NAN_RESPONSE, Header

#: A band is shared between threads only in pieces that repay booking a second Reader.
_MIN_PIECE = 10_000


class BandedForests:
    """Loads each band when it first has events, and keeps it."""

    def __init__(
        self, header: Header, bands: int, trained: Collection[int], load: Callable[[int], Evaluator]
    ) -> None:
        self._header = header
        self._load = load
        #: By band, and false for NO_BAND at its end.
        self.is_trained = np.isin(np.arange(bands + 1), list(trained))
        self._evaluators: dict[int, Evaluator] = {}
        self._loading = {band: threading.Lock() for band in trained}

    def __call__(
        self, inputs: Array, shares: list[tuple[Array, Array | float]], threads: int
    ) -> Array:
        """``[output, event]``: the weighted mean over the trained bands of ``shares``, or NaN."""
        if len(shares) == 1:
            return self._evaluate(inputs, shares[0][0], threads)
        total, weights = (
            np.zeros((len(self._header.outputs), inputs.shape[1])),
            np.zeros(inputs.shape[1]),
        )
        for band, weight in shares:
            counts = self.is_trained[band] & (weight > 0)
            response = self._evaluate(inputs, np.where(counts, band, np.int16(NO_BAND)), threads)
            total += np.where(counts, weight * response, 0)
            weights += np.where(counts, weight, 0)
        return total / np.where(weights > 0, weights, np.nan)

    def _evaluate(self, inputs: Array, band: Array, threads: int) -> Array:
        response = np.full((len(self._header.outputs), len(band)), np.nan)
        by_band = sorted(rows_by_band(band).items(), key=lambda item: -len(item[1]))
        largest = max(_MIN_PIECE, sum(len(rows) for _, rows in by_band) / (2 * threads))
        pieces = [
            (index, piece)
            for index, rows in by_band
            for piece in np.array_split(rows, math.ceil(len(rows) / largest))
        ]

        def fill(index: int, rows: Array) -> None:
            response[:, rows] = self._evaluator(index)(inputs.take(rows, axis=1))

        pool = ThreadPoolExecutor(threads)
        try:
            for future in [pool.submit(fill, *piece) for piece in pieces]:
                future.result()
        finally:
            pool.shutdown(cancel_futures=True)
        if self._header.task == "classification":
            response[response == NAN_RESPONSE] = np.nan
        return response

    def _evaluator(self, band: int) -> Evaluator:
        with self._loading[band]:
            if band not in self._evaluators:
                self._evaluators[band] = self._load(band)
            return self._evaluators[band]
