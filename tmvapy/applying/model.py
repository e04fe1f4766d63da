"""``tmvapy.Model``: a trained model, for looking into and for use from PyROOT."""

import os
import uuid
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from tmvapy.analysis.bands import NO_BAND
from tmvapy.analysis.schema import DEFAULT_CUT
from tmvapy.applying.workflow import apply, prepare
from tmvapy.engines.tmva import objects
from tmvapy.engines.tmva.reader import book
from tmvapy.errors import ConfigError, InputError, ModelError, nearest
from tmvapy.events.source import blaming
from tmvapy.executors import count_jobs
from tmvapy.files import PathLike
from tmvapy.model.manifest import Manifest
from tmvapy.model.opening import open_model
from tmvapy.opening import open_events


class Model(os.PathLike[str]):
    """A model folder, a lone weight XML, or a folder of Eventdisplay's BDTs.

    Attributes
    ----------
    variables
        The formulas that the forests take, in order.
    axes
        The edges of the bands, by the formula of each axis.
    bands
        The numbers of the trained bands.
    manifest
        The content of ``manifest.json``, or None for a lone weight file.
    """

    def __init__(self, path: PathLike) -> None:
        self._stored = stored = open_model(os.path.abspath(path))  # noqa: PTH100
        self.path = stored.path
        self.variables = list(stored.variables)
        self.axes = dict(zip(stored.grid.expressions, stored.grid.edges, strict=True))
        self.bands = stored.bands
        self.manifest: Manifest | None = stored.manifest

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"Model({str(self.path)!r})"

    def find_band(self, *values: float) -> int:
        """The trained band for one value per axis, or -1."""
        grid = self._stored.grid
        if len(values) != len(grid.edges):
            raise ConfigError(f"find_band takes one value for each of {list(grid.expressions)}")
        coordinates = {
            e: np.array([v], float) for e, v in zip(grid.expressions, values, strict=True)
        }
        band = int(grid.locate(coordinates, 1)[0])
        return band if band in self.bands else NO_BAND

    def threshold(self, band: int, cut: str | float = DEFAULT_CUT) -> float:
        """The lowest zeta that passes a named cut, or the cut of a gamma efficiency."""
        analysis = self.manifest and self.manifest.analysis
        if analysis and (analysis.cut_axes or any(axis.interpolate for axis in analysis.axes)):
            raise ModelError(
                f"{self.path}: its thresholds belong to the cells in manifest.cells, not to bands"
            )
        return self._stored.thresholds(cut)[self._trained(band)]

    def reader(self, band: int = 0, target: str = "") -> Any:
        """A booked ``TMVA::Reader`` for a band. Its tag is the method's name, such as "BDT".

        A regression has one per ``target``, whose response is standardised as the manifest says.
        """
        names = list(self._stored.targets) or [""]
        if target not in names:
            raise ConfigError(f"{self.path}: the target must be one of {names}")
        key = self._stored.forests(self._trained(band))[names.index(target)]
        self._stored.verify([key])
        owner = book(self._stored.weights[key])
        reader = owner.Reader()
        reader._tmvapy_owner = owner
        return reader

    def apply(self, inputs: Any, output: PathLike | None = None, **options: Any) -> Any:
        """The same as ``tmvapy.apply(model, inputs, output, ...)``."""
        return apply(self, inputs, output, **options)

    def define(
        self,
        frame: Any,
        columns: str | Sequence[str] = "zeta",
        *,
        engine: str = "tmva",
        jobs: int | None = None,
        cut: str | float | None = None,
        macro: PathLike | None = None,
    ) -> Any:
        """The RDataFrame ``frame`` with ``zeta``, or other columns of ``apply``, added.

        It runs the frame's event loop once to compute them. Each event then finds its values by
        a hash of its inputs, which holds after any filter and with implicit multithreading.
        """
        _, scorer = prepare(self, engine, cut, macro)
        source = objects.adapt(frame)
        if not isinstance(source, objects.DataFrame):
            raise InputError("Model.define takes an RDataFrame")
        key = f"tmvapy_key_{uuid.uuid4().hex[:8]}"
        source = source.with_key(
            open_events(source, scorer.columns)[0].stored_columns(scorer.columns), key
        )
        names = [columns] if isinstance(columns, str) else list(columns)
        parts = []
        with blaming(source.name):
            for chunk in open_events(source, scorer.columns)[0].chunks([*scorer.columns, key]):
                results = scorer(chunk, count_jobs(jobs), Counter())
                if unknown := next((name for name in names if name not in results), None):
                    raise ConfigError(
                        f"the model gives no '{unknown}'. {nearest(unknown, results)}"
                    )
                parts.append([chunk.columns[key], *(results[name] for name in names)])
        keys, *values = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
        for name, column in zip(names, values, strict=True):
            source = source.with_lookup(name, key, keys, column)
        return source.frame

    def _trained(self, band: int) -> int:
        if band not in self.bands:
            raise ModelError(f"{self.path}: band {band} is not trained. These are: {self.bands}")
        return band
