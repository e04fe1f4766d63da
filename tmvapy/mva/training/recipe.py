"""What ``init``, ``train`` and ``compare`` need of an analysis, whatever kind of model it gives."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import tomli_w

from tmvapy.core.files import PathLike, read_text
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.mva.analysis.loading import AnalysisLike, Overrides, load_analysis, preset_file
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.training.plan import Plan, make_plan
from tmvapy.mva.training.preparing import checked, common_setups, open_classes
from tmvapy.mva.training.train import TrainingOptions, train_model


class Recipe(ABC):
    """A loaded analysis, with the inputs to train it on."""

    #: By name and in their order, the stages that have forests. One that stands alone is named "".
    stages: dict[str, Analysis]

    def __init__(
        self,
        analysis: AnalysisLike,
        overrides: Overrides,
        signal: Any,
        background: Any,
        options: TrainingOptions,
    ) -> None:
        self.signal, self.background, self.options = signal, background, options
        self.stages = self._load(analysis, overrides)

    @abstractmethod
    def _load(self, analysis: AnalysisLike, overrides: Overrides) -> dict[str, Analysis]:
        """Its ``stages``. Raises ConfigError for an option that it has no use for."""

    @staticmethod
    @abstractmethod
    def template(source: PathLike, overrides: Overrides) -> str:
        """The text of an analysis file to edit."""

    @abstractmethod
    def train(self, output: PathLike | None, dry_run: bool) -> Plan | str:
        """For a dry run, returns what it would train."""

    @abstractmethod
    def plan(self, stage: str) -> Plan:
        """The samples of one stage's bands, as ``train`` would give them to its learner."""


class BandedRecipe(Recipe):
    """An ordinary analysis, which gives one forest per band."""

    def _load(self, analysis: AnalysisLike, overrides: Overrides) -> dict[str, Analysis]:
        self.options.reading.refuse("For this analysis, give it to convert.")
        return {"": load_analysis(analysis, overrides)}

    @staticmethod
    def template(source: PathLike, overrides: Overrides) -> str:
        if not (Path(source).is_file() or overrides):
            return read_text(preset_file(source))
        # The variables are written out for every rank.
        table = load_analysis(source, overrides).model_dump(exclude_none=True, exclude={"ranks"})
        return f"# From {Path(source).name}\n{tomli_w.dumps(table)}"

    def train(self, output: PathLike | None, dry_run: bool) -> Plan:
        return train_model(
            self.stages[""], self.signal, self.background, output, self.options, dry_run
        )

    def plan(self, stage: str) -> Plan:
        macro = self.options.macro
        analysis = self.stages[stage].with_macro(UserMacro(macro) if macro else None)
        sources = open_classes(analysis, self.signal, self.background)
        common_setups(sources, self.options.any_layout)
        return checked(make_plan(analysis, sources, self.options.jobs))
