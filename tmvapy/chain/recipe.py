"""A chain's analysis as a kind of recipe."""

from pathlib import Path

from tmvapy.chain import training
from tmvapy.chain.definition import PRESETS, ChainAnalysis, load_chain
from tmvapy.chain.inputs import ChainInput, StoredInput, open_chain_inputs
from tmvapy.core.errors import ConfigError, check_all, warn
from tmvapy.core.files import PathLike, read_text
from tmvapy.io.events import is_given
from tmvapy.mva.analysis.loading import AnalysisLike, Overrides
from tmvapy.mva.analysis.schema import Analysis, Role
from tmvapy.mva.training.plan import Plan
from tmvapy.mva.training.recipe import Recipe


class ChainRecipe(Recipe):
    def _load(self, analysis: AnalysisLike, overrides: Overrides) -> dict[str, Analysis]:
        if self.options.macro or self.options.keep_factory_file or self.options.keep_events:
            raise ConfigError("a chain takes no macro, and keeps no Factory's files or events")
        chain = load_chain(analysis, overrides)
        self._chain = chain if is_given(self.background) else _without_classifiers(chain)
        return {stage.name: stage.analysis for stage in self._chain.stages if stage.analysis}

    @staticmethod
    def template(source: PathLike, overrides: Overrides) -> str:
        if overrides or Path(source).is_file():
            raise ConfigError("init copies a chain's preset as it is. Edit the copy.")
        return read_text(PRESETS / f"{str(source).lower()}.toml")

    def train(self, output: PathLike | None, dry_run: bool) -> str:
        files = self._open_classes()
        if dry_run:
            return training.describe_plan(self._chain, files, self.options)
        if output is None:
            raise ConfigError("train needs an output folder")
        training.train_chain(self._chain, files, Path(output), self.options)
        return ""

    def plan(self, stage: str) -> Plan:
        return training.plan_of_stage(self._chain, stage, self._open_classes(), self.options)

    def _open_classes(self) -> dict[Role, list[ChainInput]]:
        """Opens every input, and lists all that are bad."""
        needs_background = self._chain.needs_background
        if is_given(self.background) != needs_background:
            raise ConfigError(
                "the chain has a classifier, which needs background events too (-b)"
                if needs_background
                else "the chain has no classifier, so leave out the background (-b)"
            )
        given: dict[Role, object] = {"signal": self.signal}
        if needs_background:
            given["background"] = self.background
        reading = self.options.reading
        opened = check_all(lambda inputs: open_chain_inputs(inputs, reading), given.values())
        files = [file for of_class in opened for file in of_class]
        if reading.mapping and all(isinstance(file, StoredInput) for file in files):
            raise ConfigError(f"{files[0].path}: was written by tmvapy, so it takes no mapping")
        return dict(zip(given, opened, strict=True))


def _without_classifiers(analysis: ChainAnalysis) -> ChainAnalysis:
    """The chain up to its last regression on events, for gammas alone. Unchanged if it has none."""
    ends = [
        index
        for index, stage in enumerate(analysis.stages)
        if stage.analysis
        and stage.analysis.is_regression
        and stage.rows == "events"
        and not stage.optional
    ]
    if not ends or not analysis.needs_background:
        return analysis
    kept = []
    for stage in analysis.stages[: ends[-1] + 1]:
        if stage.analysis and not stage.analysis.is_regression:
            missing = dict.fromkeys(stage.estimates.values(), "0/0")
            stage = stage.model_copy(update={"analysis": None, "inputs": stage.inputs | missing})
        kept.append(stage)
    warn("without background events (-b), the chain gives direction and energy, and no zeta")
    return analysis.model_copy(update={"stages": tuple(kept)})
