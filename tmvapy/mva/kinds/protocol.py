"""What applying needs to know of any model."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from tmvapy.core.errors import ConfigError, ModelError, check_all
from tmvapy.core.files import digest
from tmvapy.mva.analysis.bands import Grid
from tmvapy.mva.analysis.eventdisplay_rules import (
    NearestBin,
    fed_formula,
    trained_bins,
)
from tmvapy.mva.forest.cache import cached_trees
from tmvapy.mva.forest.trees import UnsupportedError
from tmvapy.mva.forest.weight_file import Header, WeightFile
from tmvapy.mva.storage.learnt import LEARNT, Learnt
from tmvapy.mva.storage.manifest import CURVE_PERCENTS, CellCuts, Manifest


@dataclass(frozen=True)
class StoredModel:
    path: Path
    #: The formulas that every band takes, in order.
    variables: tuple[str, ...]
    selection: str
    grid: Grid
    #: By band. A regression has one per band and target, by its place in the manifest.
    weights: dict[int, WeightFile]
    #: None for a lone weight file, which has no cuts.
    manifest: Manifest | None

    def __post_init__(self) -> None:
        if self.manifest and self.manifest.follows_eventdisplay:
            grid = NearestBin(self.grid.axes, trained_bins(self.grid, self.weights))
            object.__setattr__(self, "grid", grid)

    @property
    def is_like_eventdisplay(self) -> bool:
        """Whether it scores every event that has an energy and a zenith bin."""
        return isinstance(self.grid, NearestBin)

    @property
    def formulas(self) -> tuple[str, ...]:
        """What is computed for each variable. Eventdisplay has stand-ins for failed values."""
        if self.is_like_eventdisplay:
            return tuple(map(fed_formula, self.variables))
        return self.variables

    @property
    def header(self) -> Header:
        """That of the first forest, with all targets. Method and task are the same in all."""
        header = next(iter(self.weights.values())).header
        return replace(header, targets=tuple(self.targets)) if self.targets else header

    @property
    def targets(self) -> dict[str, str]:
        return self.manifest.analysis.targets if self.manifest else {}

    def forests(self, band: int) -> range:
        """The keys of a band's ``weights``."""
        count = len(self.targets) or 1
        return range(band * count, (band + 1) * count)

    @cached_property
    def bands(self) -> list[int]:
        """Those that have all their forests."""
        some = dict.fromkeys(key // (len(self.targets) or 1) for key in self.weights)
        return [band for band in some if all(key in self.weights for key in self.forests(band))]

    def files(self) -> list[Path]:
        return (
            [path for path in self.path.iterdir() if path.is_file()]
            if self.manifest
            else [self.path]
        )

    @property
    def has_cuts(self) -> bool:
        return self.manifest is not None and not self.targets

    @property
    def cut_grid(self) -> Grid | None:
        """The cells that thresholds belong to, unless those are the bands."""
        return self._cut_grid

    @cached_property
    def _cut_grid(self) -> Grid | None:
        cells = self.manifest.cut_grid if self.manifest else None
        if cells and isinstance(self.grid, NearestBin):
            return NearestBin(cells.axes, self.grid.candidates)
        return cells

    @cached_property
    def _cells(self) -> dict[int, CellCuts]:
        return self.manifest.cuts if self.manifest else {}

    def thresholds(self, cut: str | float) -> dict[int, float]:
        """Per band or cell, the threshold of a named cut, a flag, or a gamma efficiency."""
        if self.manifest is None or self.targets:
            kind = "a regression" if self.targets else "a lone weight file"
            raise ConfigError(f"{self.path}: {kind} has no cuts")
        if cut in next(iter(self._cells.values())).thresholds:
            return {index: cell.thresholds[str(cut)] for index, cell in self._cells.items()}
        with suppress(ValueError, OverflowError):
            percent = round(100 * float(cut))
            if percent in CURVE_PERCENTS and abs(100 * float(cut) - percent) < 1e-9:
                return {index: cell.curve[percent - 1] for index, cell in self._cells.items()}
        names = [*self.manifest.analysis.named_cuts, *self.manifest.cut_sets]
        raise ConfigError(
            f"{self.path}: has no cut '{cut}'. Give one of "
            f"{', '.join(names)}, or a gamma efficiency from 0.01 "
            "to 1 in steps of 0.01. For another, add it to [cuts] and run train again."
        )

    def verify(self, forests: Iterable[int] | None = None) -> None:
        """Checks the weight files, so that ROOT cannot crash on one, and cuts fit their forest."""
        if self.manifest is None:
            for file in self.weights.values():
                try:
                    cached_trees(file)
                except UnsupportedError:
                    file.parse()
            return
        expected = {k: b.learner.sha256 for k, b in enumerate(self.manifest.bands) if b.learner}
        with ThreadPoolExecutor(4) as threads:
            hashes = {
                index: threads.submit(getattr, self.weights[index], "sha256")
                for index in forests or self.weights
            }

        def check(index: int) -> None:
            if hashes[index].result() != expected[index]:
                raise self.weights[index].fault(
                    "changed since it was trained, so the manifest no longer holds for it. "
                    "Run train again to restore it."
                )

        check_all(check, hashes)

    def learnt(self) -> Learnt | None:
        """The events of its training, unless it is of another program or of format 1."""
        if self.manifest is None or self.manifest.lineage.is_format_1:
            return None
        path = next(iter(self.weights.values())).path.with_name(LEARNT)
        learnt = Learnt.read(path)
        if digest(path) != self.manifest.lineage.learnt_sha256:
            raise ModelError(f"{path}: is not that of this model. Run train again to restore it.")
        return learnt

    def provenance(self) -> dict[str, Any]:
        record: dict[str, Any] = {
            "name": str(self.path),
            "sha256": {file.path.name: file.sha256 for file in self.weights.values()},
        }
        if self.manifest:
            record["cut_sets"] = {n: s.model_dump() for n, s in self.manifest.cut_sets.items()}
            fields = {"provenance", "engine", "analysis", "edges", "inputs"}
            record |= self.manifest.model_dump(mode="json", include=fields)
        return record
