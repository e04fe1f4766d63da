"""The keys of a chain's analysis file. docs/chains.md explains each."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from tmvapy.chain.operations import OPERATIONS, PER_IMAGE
from tmvapy.core.errors import ConfigError, nearest, warn
from tmvapy.core.settings import Settings, describe, read_toml, validating
from tmvapy.io.formulas.formula import columns_of
from tmvapy.io.formulas.syntax import FormulaText
from tmvapy.mva.analysis.loading import AnalysisLike, Overrides, changes_of, load_analysis
from tmvapy.mva.analysis.merging import merge, with_changes
from tmvapy.mva.analysis.schema import Analysis, Name
from tmvapy.mva.storage import migrations
from tmvapy.reconstruction.measuring import ImageCuts

PRESETS = Path(__file__).parent / "presets"
#: The column that is 1 for the events that have a result.
RECONSTRUCTED = "reconstructed"
MAX_STAGES = 100
#: Keys above the first stage that hold for every stage. Any other is for the last one.
_FOR_ALL_STAGES = ("seed", "test_fraction", "min_events", "max_events", "fast", "tmva")
#: These name files and folders of a chain.
_RESERVED_NAMES = ("folds", "held_out", "unfinished")
#: Longer than a Name, since the working columns of an operation hold their stage's.
ColumnName = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,79}$")]


class ImageSettings(Settings):
    """How the images become columns."""

    tail_cuts_pe: tuple[float, float] | dict[str, tuple[float, float]] | None = None
    min_size_pe: float | None = None
    max_distance_deg: float | None = None
    stored_parameters: bool = False
    #: Each is done where the input allows it: time cleaning, lookup tables and the 3D-Model.
    time_limit_ns: float | None = None
    time_neighbours: int | None = None
    tables: bool = True
    model_fit: bool = False

    @property
    def cuts(self) -> ImageCuts:
        return ImageCuts().changed(**self.model_dump(exclude={"tables", "model_fit"}))


class Stage(Settings):
    """Formulas, then forests, then formulas of their estimates."""

    name: Name
    rows: Literal["events", "images"] = "events"
    #: If no band has enough events, go on without its estimates.
    optional: bool = False
    #: The name of the operation that its results begin with. A stored chain may not tell.
    operation: str | None = None
    inputs: dict[Name, FormulaText] = {}
    #: None for a stage of formulas alone.
    analysis: Analysis | None = None
    #: They begin with the formulas of its operation, if it has one.
    results: dict[ColumnName, FormulaText] = {}
    #: Those of its columns that only later formulas need, and that are not written.
    working: tuple[ColumnName, ...] = ()
    #: A result that estimates an error, and the formula of the true error. The result is
    #: scaled until it exceeds that for 68% of the held-out gammas.
    calibrate: dict[Name, FormulaText] = {}

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.name in _RESERVED_NAMES:
            raise ValueError(f"a stage cannot be called {self.name}")
        if unknown := set(self.working) - set(self.columns):
            raise ValueError(f"working names {min(unknown)}, which is none of its columns")
        for name, formula in (*self.inputs.items(), *self.results.items()):
            if name.startswith(PER_IMAGE) and "$" in formula:
                raise ValueError(f"{name} is per image. Give its Sum$, Min$ or Max$ a name first.")
        variables = self.analysis.variables if self.analysis else ()
        if self.rows == "images" and any("$" in formula for formula in variables):
            raise ValueError("its rows are images. Give each Sum$, Min$ or Max$ a name first.")
        if self.analysis and self.analysis.outputs:
            raise ValueError("a stage has [results] in place of [outputs]")
        if self.analysis and self.analysis.scoring == "eventdisplay":
            raise ValueError('Eventdisplay runs no stage of a chain. Set scoring = "strict".')
        for name in self.calibrate:
            if name not in self.results or name.startswith(PER_IMAGE):
                raise ValueError(f"calibrate.{name} is none of its results per event")
        return self

    @property
    def estimates(self) -> dict[str, str]:
        """The column of each of its forests' outputs. A classifier's is named after the stage."""
        if self.analysis is None:
            return {}
        names = {target: target for target in self.analysis.targets} or {"zeta": self.name}
        prefix = PER_IMAGE if self.rows == "images" else ""
        return {output: prefix + name for output, name in names.items()}

    @property
    def columns(self) -> list[str]:
        """All that it computes, in their order."""
        return [*self.inputs, *self.estimates.values(), *self.results]


class ChainAnalysis(Settings):
    preset: str | None = None
    images: ImageSettings = ImageSettings()
    #: The parts of the training showers. Each gets its estimates from forests of the others.
    folds: Annotated[int, Field(ge=2, le=20)] = 3
    #: Before the last stage: the events that have a result. All others get NaN.
    reconstructed: FormulaText = "n_images > 0"
    stages: Annotated[tuple[Stage, ...], Field(min_length=1, max_length=MAX_STAGES)]

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        names = [stage.name.lower() for stage in self.stages]
        if len(set(names)) < len(names):
            raise ValueError("two stages have the same name")
        last = self.stages[-1]
        if last.analysis is None or last.rows != "events" or last.optional:
            raise ValueError(
                "the last stage needs variables, events as its rows, and is not optional"
            )
        splits = {(s.analysis.seed, s.analysis.test_fraction) for s in self.stages if s.analysis}
        if len(splits) > 1 or any(stage.analysis and stage.analysis.group for stage in self.stages):
            raise ValueError(
                "all stages hold out the same showers. Set seed and test_fraction above the "
                "first stage, and no group."
            )
        return self

    @property
    def last(self) -> Analysis:
        """That of the stage whose scores and cuts are the chain's."""
        analysis = self.stages[-1].analysis
        assert analysis
        return analysis

    @property
    def needs_background(self) -> bool:
        return any(s.analysis and not s.analysis.is_regression for s in self.stages)


def presets() -> list[str]:
    return sorted(path.stem for path in PRESETS.glob("*.toml"))


def is_chain(analysis: AnalysisLike) -> bool:
    """Whether an analysis, its file or its preset lists stages."""
    table = _table(analysis)
    return "stages" in table or str(table.get("preset")).lower() in presets()


def load_chain(analysis: AnalysisLike, overrides: Overrides = ()) -> ChainAnalysis:
    """The validated chain. ``stages.NAME.KEY`` among the overrides reaches one stage."""
    origin = "analysis" if isinstance(analysis, Mapping) else str(analysis)
    table = _table(analysis)
    if "preset" in table:
        if str(table["preset"]).lower() not in presets():
            raise ConfigError(f"{origin}: has stages, and '{table['preset']}' is no chain's preset")
        of_user, table = table, read_toml(PRESETS / f"{table['preset'].lower()}.toml")
    else:
        of_user = {}
    stages = of_user.get("stages", table.get("stages"))
    if not isinstance(stages, list) or not all(isinstance(stage, Mapping) for stage in stages):
        raise ConfigError(f"{origin}: write each stage as a table [[stages]]")

    # The preset's shared keys lie beneath each stage's own. The user's lie on top of a preset's.
    chain, shared = _split(table)
    own_chain, own_shared = _split(of_user)
    chain = merge(chain, own_chain)
    if "stages" in of_user:
        stages = _with_shared(stages, own_shared, on_top=False)
    else:
        stages = _with_shared(_with_shared(stages, shared, on_top=False), own_shared, on_top=True)

    for key, value in changes_of(overrides):
        path = key.split(".")
        if path[0] == "stages":
            stages = _with_stage_override(stages, path[1:], value, key)
        elif path[0] in ChainAnalysis.model_fields:
            chain = with_changes(chain, [(key, value)])
        else:
            for index in _stages_of(path[0], stages):
                stages[index] = with_changes(stages[index], [(key, value)])
    with validating(origin):
        loaded = [_with_analysis(_with_operation(stage, origin), origin) for stage in stages]
        return _in_todays_meaning(ChainAnalysis.model_validate(chain | {"stages": loaded}), origin)


def _in_todays_meaning(chain: ChainAnalysis, origin: str) -> ChainAnalysis:
    """The chain, if it assigns each name once. One that reads a stage's flag is of format 1."""
    table = chain.model_dump()
    assigned = [name for stage in chain.stages for name in stage.columns]
    read = set(columns_of(chain.reconstructed)).union(
        *map(migrations.columns_read, table["stages"])
    )
    if flags := sorted(read & set(map(migrations.flag_of, table["stages"])) - set(assigned)):
        warn(
            f"{origin}: reads {flags[0]}, so it has its earlier meaning, in which a value that "
            "could not be computed is 0. Remove the flags, and write or(X, 0) where 0 is meant."
        )
        return ChainAnalysis.model_validate(migrations.with_zeros_written_out(table))
    owners = {RECONSTRUCTED: "the chain itself"}
    for stage in chain.stages:
        for name in stage.columns:
            if name in owners:
                raise ConfigError(
                    f"{origin}: stage {stage.name} assigns {name}, as {owners[name]} does already. "
                    "A name is assigned once, so choose another."
                )
            owners[name] = f"stage {stage.name}"
    return chain


def _table(analysis: AnalysisLike) -> dict[str, Any]:
    if isinstance(analysis, Analysis):
        return {}
    if isinstance(analysis, Mapping):
        return dict(analysis)
    path = Path(analysis)
    if path.is_file():
        return read_toml(path) if path.suffix.lower() == ".toml" else {}
    return {"preset": str(analysis)}


def _split(table: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The chain's own keys without its stages, and those that it hands to stages."""
    is_own = {key: key in ChainAnalysis.model_fields for key in table if key != "stages"}
    return (
        {key: table[key] for key, is_of_chain in is_own.items() if is_of_chain},
        {key: table[key] for key, is_of_chain in is_own.items() if not is_of_chain},
    )


def _stages_of(key: str, stages: list[Any]) -> list[int]:
    if key not in _FOR_ALL_STAGES:
        return [len(stages) - 1]
    return [index for index, stage in enumerate(stages) if "variables" in stage]


def _with_shared(stages: list[Any], shared: Mapping[str, Any], on_top: bool) -> list[Any]:
    stages = [dict(stage) for stage in stages]
    for key, value in shared.items():
        for index in _stages_of(key, stages):
            layers = (stages[index], {key: value}) if on_top else ({key: value}, stages[index])
            stages[index] = merge(*layers)
    return stages


def _with_stage_override(stages: list[Any], path: list[str], value: Any, key: str) -> list[Any]:
    names = [str(stage.get("name")) for stage in stages]
    if len(path) < 2 or path[0] not in names:
        raise ConfigError(f"--set {key}: write stages.NAME.KEY, with one of {', '.join(names)}")
    return [
        with_changes(stage, [(".".join(path[1:]), value)]) if name == path[0] else stage
        for name, stage in zip(names, stages, strict=True)
    ]


def _with_operation(stage: Mapping[str, Any], origin: str) -> Mapping[str, Any]:
    """A stage's table, with its operation expanded into the first of its results."""
    if "operation" not in stage:
        return stage
    place, name = f"{origin}: stage {stage.get('name')}", str(stage["operation"])
    if name not in OPERATIONS:
        raise ConfigError(f"{place}: there is no operation '{name}'. {nearest(name, OPERATIONS)}")
    of_stage = {key: stage[key] for key in stage if key in Stage.model_fields and key != "analysis"}
    arguments = {key: stage[key] for key in stage if key not in of_stage}
    try:
        working, given = OPERATIONS[name].model_validate(arguments).expanded(str(stage.get("name")))
    except ValidationError as error:
        raise ConfigError("\n".join(f"{place}: {line}" for line in describe(error))) from error
    except ValueError as error:
        raise ConfigError(f"{place}: {error}") from error
    if twice := given.keys() & of_stage.get("results", {}):
        raise ConfigError(f"{place}: assigns {min(twice)} twice. Choose another name.")
    results = working | given | of_stage.get("results", {})
    return of_stage | {"results": results, "working": [*working, *of_stage.get("working", ())]}


def _with_analysis(stage: Mapping[str, Any], origin: str) -> dict[str, Any]:
    """A stage's table, with all keys that are not the stage's own gathered into its analysis."""
    of_stage = {key: stage[key] for key in stage if key in Stage.model_fields and key != "analysis"}
    if keys := {key: value for key, value in stage.items() if key not in of_stage}:
        try:
            of_stage["analysis"] = load_analysis(keys).model_copy(update={"in_chain": True})
        except ConfigError as error:
            place = f"{origin}: stage {stage.get('name')}:"
            raise ConfigError(
                re.sub(r"^analysis:", lambda _: place, str(error), flags=re.M)
            ) from error
    return of_stage
