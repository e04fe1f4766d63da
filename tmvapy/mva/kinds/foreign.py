"""Models that other programs trained, which have no manifest."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tmvapy.core.errors import ConfigError
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.mva.analysis.bands import Grid
from tmvapy.mva.forest.cache import cached_nodes
from tmvapy.mva.forest.trees import UnsupportedError
from tmvapy.mva.forest.weight_file import WeightFile
from tmvapy.mva.kinds.protocol import StoredModel


class ForeignModel(StoredModel):
    def verify(self, forests: Iterable[int] | None = None) -> None:
        for file in self.weights.values():
            try:
                cached_nodes(file)
            except UnsupportedError:
                file.parse()

    def summary(self) -> dict[str, Any]:
        """What its files say of it."""
        header = self.header
        names = ("method", "task", "variables", "spectators", "classes", "targets", "options")
        record = {name: getattr(header, name) for name in names}
        record["transformations"] = [element.get("Name") for element in header.transformations]
        return record


class LoneWeightFile(ForeignModel):
    """One weight XML of any TMVA method."""

    def __init__(self, path: Path, macro: UserMacro | None) -> None:
        super().__init__(path, macro)
        self.weights = {0: WeightFile(path.absolute())}
        self.task = self.header.task
        self.variables = self.header.inputs
        self.grid = Grid()

    def thresholds(self, cut: str | float) -> dict[int, float]:
        raise ConfigError(f"{self.path}: a lone weight file has no cuts")

    def files(self) -> list[Path]:
        return [self.path]
