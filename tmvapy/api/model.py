"""``tmvapy.Model``: a trained model, for looking into and for use from PyROOT."""

import os
import re
import uuid
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Unpack, overload

import numpy as np

from tmvapy.api.apply import apply
from tmvapy.core import defaults
from tmvapy.core.arguments import Measure, as_list, in_unit
from tmvapy.core.errors import ConfigError, InputError, ModelError, nearest
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.io.events import open_events
from tmvapy.io.pyroot import objects
from tmvapy.io.source import blaming
from tmvapy.models import open_model
from tmvapy.mva.analysis.bands import NO_BAND
from tmvapy.mva.analysis.cuts import EventCuts
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.application.applied import Applied
from tmvapy.mva.application.apply import ApplyOptions
from tmvapy.mva.engines.tmva.reader import book
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.notebook import html_table
from tmvapy.mva.scoring.scorer import ScoringOptions, open_scorer
from tmvapy.mva.storage.manifest import MANIFEST, Manifest

if TYPE_CHECKING:
    import pandas as pd


class Model(os.PathLike[str]):
    """A model folder, a lone weight XML, or a folder of Eventdisplay's BDTs.

    For a chain, the variables, bands and cuts are those of its last stage.
    It follows its folder: after ``optimize`` or a new training, it is the model that is there now.

    Examples
    --------
    >>> model = tmvapy.Model("model")
    >>> list(model.axes)
    ['zenith_deg', 'energy_tev']
    >>> band = model.find_band(10, 0.7)
    >>> -1 < model.threshold(band) < 1
    True
    """

    def __init__(self, path: PathLike) -> None:
        self._opened = open_model(os.path.abspath(path))  # noqa: PTH100
        self.path = self._opened.path
        self._stamp = self._read_stamp()
        #: The checksums of the forests that were handed out as Readers, by their key.
        self._booked: dict[int, str] = {}

    def _read_stamp(self) -> list[tuple[int, int]]:
        """What changes when the manifest or the lone weight file is replaced."""
        opened = self._opened
        place = opened.folder / MANIFEST if isinstance(opened, TrainedModel) else opened.path
        files = [place.stat()] if place.is_file() else []
        return [(status.st_ino, status.st_mtime_ns) for status in files]

    @property
    def _stored(self) -> StoredModel:
        if (stamp := self._read_stamp()) != self._stamp:
            self._opened, self._stamp = open_model(self.path), stamp
        return self._opened

    @property
    def variables(self) -> list[str]:
        """The formulas that the forests take, in order."""
        return list(self._stored.variables)

    @property
    def axes(self) -> dict[str, tuple[float, ...]]:
        """The edges of the bands, by the formula of each axis."""
        grid = self._stored.grid
        return dict(zip(grid.expressions, grid.edges, strict=True))

    @property
    def bands(self) -> list[int]:
        """The numbers of the trained bands."""
        return self._stored.bands

    @property
    def manifest(self) -> Manifest | None:
        """The content of ``manifest.json``, or None for a lone weight file."""
        stored = self._stored
        return stored.manifest if isinstance(stored, TrainedModel) else None

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"Model({str(self.path)!r})"

    def _repr_html_(self) -> str:
        stored = self._stored
        facts = [
            ("task", stored.task),
            ("method", stored.header.method),
            ("variables", ", ".join(stored.variables)),
            ("selection", stored.selection),
            ("trained bands", len(stored.bands)),
        ]
        html = html_table(f"Model {self.path}", [], [fact for fact in facts if fact[1]])
        if rows := stored.results():
            html += html_table("On held-out events", list(rows[0]), [[*r.values()] for r in rows])
        return html

    def find_band(self, *values: Measure) -> int:
        """The trained band for one value per axis, or -1.

        A value may be a Quantity if its axis is a column that ends in its unit, as ``energy_tev``.
        """
        grid = self._stored.grid
        if len(values) != len(grid.edges) or any(np.size(value) != 1 for value in values):
            raise ConfigError(f"find_band takes one value for each of {list(grid.expressions)}")
        coordinates = {
            axis: np.array([_on_axis(axis, value)], float)
            for axis, value in zip(grid.expressions, values, strict=True)
        }
        band = int(grid.locate(coordinates, 1)[0])
        return band if band in self.bands else NO_BAND

    def cut(self, name: str | float = DEFAULT_CUT) -> EventCuts:
        """What a cut asks besides the score: ``min_size_pe``, ``min_images`` and ``theta_deg``.

        ``theta_deg`` is the radius of the region around a point source, or None if it is open.
        """
        return self._stored.event_cuts(name)

    def threshold(self, band: int, cut: str | float = DEFAULT_CUT) -> float:
        """The lowest zeta that passes a named cut, or the cut of a gamma efficiency.

        A named cut may also ask for a size and a multiplicity, which ``cut`` gives.
        """
        analysis = self.manifest and self.manifest.analysis
        if analysis and (analysis.cut_axes or any(axis.interpolate for axis in analysis.axes)):
            raise ModelError(
                f"{self.path}: its thresholds belong to the cells in manifest.cells, not to bands"
            )
        stored = self._stored
        threshold = stored.thresholds(cut)[self._trained(band)]
        if band in self._booked and self._booked[band] != stored.weights[band].sha256:
            raise ModelError(
                f"{self.path}: was trained again since the Reader of band {band} was booked, so "
                f"this threshold is not that Reader's. Call reader({band}) again."
            )
        return threshold

    def reader(self, band: int = 0, target: str = "") -> Any:
        """A booked ``TMVA::Reader`` for a band. Its tag is the method's name, such as "BDT".

        ``EvaluateMVA(values, tag)`` takes the values of ``variables``. A regression has a Reader per
        ``target``, with ``EvaluateRegression(values, tag)``. Its response is standardised as the
        manifest says.
        """
        names = list(self._stored.targets) or [""]
        if target not in names:
            raise ConfigError(f"{self.path}: the target must be one of {names}")
        key = self._stored.forests(self._trained(band))[names.index(target)]
        self._stored.verify([key])
        owner = book(self._stored.weights[key])
        self._booked[key] = self._stored.weights[key].sha256
        reader = owner.Reader()
        reader._tmvapy_owner = owner
        return reader

    @overload
    def apply(
        self, inputs: Any, output: None = None, **options: Unpack[ApplyOptions]
    ) -> "pd.DataFrame": ...
    @overload
    def apply(
        self, inputs: Any, output: PathLike, **options: Unpack[ApplyOptions]
    ) -> list[Applied]: ...
    def apply(
        self, inputs: Any, output: PathLike | None = None, **options: Unpack[ApplyOptions]
    ) -> "pd.DataFrame | list[Applied]":
        """The same as ``tmvapy.apply(model, inputs, output, ...)``."""
        return apply(self, inputs, output, **options)

    def define(
        self,
        frame: Any,
        columns: str | Sequence[str] = "zeta",
        *,
        engine: str = defaults.ENGINE,
        jobs: int | None = None,
        cut: str | float | None = None,
        macro: PathLike | None = None,
        any_layout: bool = False,
    ) -> Any:
        """The RDataFrame ``frame`` with ``zeta``, or other columns of ``apply``, added.

        It runs the frame's event loop once to compute them. Each event then finds its values by
        a hash of its inputs, which holds after any filter and with implicit multithreading.
        """
        scorer = open_scorer(open_model(self, macro), ScoringOptions(engine, cut, any_layout))
        source = objects.adapt(frame)
        if not isinstance(source, objects.DataFrame):
            raise InputError("Model.define takes an RDataFrame, such as ROOT.RDataFrame(tree)")
        key = f"tmvapy_key_{uuid.uuid4().hex[:8]}"
        (events,) = open_events(source, scorer.columns)
        scorer.check_setup(events)
        cut_flow = scorer.begin(events)
        source = source.with_key(events.stored_columns(cut_flow.columns), key)
        names = as_list(columns)
        parts = []
        with blaming(source.name):
            for chunk in open_events(source, scorer.columns)[0].chunks([*cut_flow.columns, key]):
                results = scorer(chunk, count_jobs(jobs), cut_flow)
                if unknown := next((name for name in names if name not in results), None):
                    raise ConfigError(
                        f"the model gives no '{unknown}'. {nearest(unknown, results)}"
                    )
                parts.append([chunk.columns[key], *(results[name] for name in names)])
        scorer.finish(cut_flow)
        keys, *values = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
        for name, column in zip(names, values, strict=True):
            source = source.with_lookup(name, key, keys, column)
        return source.frame

    def _trained(self, band: int) -> int:
        if band not in self.bands:
            raise ModelError(f"{self.path}: band {band} is not trained. These are: {self.bands}")
        return band


def _on_axis(axis: str, value: Measure) -> Any:
    """``value`` as a plain number, in the unit that ends the name of ``axis``."""
    if not hasattr(value, "unit"):
        return value
    if not re.fullmatch(r"\w+_(deg|tev|m|pe)", axis):
        raise ConfigError(f"the axis {axis} names no unit, so give a plain number and not {value}")
    return in_unit(axis, value)
