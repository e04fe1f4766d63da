"""The keys of an analysis file, and what each may hold."""

import math
import re
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    Discriminator,
    Field,
    PrivateAttr,
    SerializerFunctionWrapHandler,
    Tag,
    field_validator,
    model_serializer,
    model_validator,
)

from tmvapy.core import defaults
from tmvapy.core.arguments import as_list
from tmvapy.core.errors import nearest
from tmvapy.core.settings import Settings
from tmvapy.io.formulas.formula import FindFunction, Formula
from tmvapy.io.formulas.strict import StrictFormula
from tmvapy.io.formulas.syntax import FormulaText, OptionalFormula, without_spaces
from tmvapy.mva.analysis.cuts import CutSetting, Efficiency, EventCuts, NamedCut

MAX_BANDS = 10_000
MAX_VARIABLES = 2000
#: The name under which the cut at ``gamma_efficiency`` is stored.
DEFAULT_CUT = defaults.CUT

#: The direction and the energy that a model of the task stereo gives.
STEREO_OUTPUTS = ("Dir_Xoff", "Dir_Yoff", "Dir_Erec")

type Role = Literal["signal", "background"]


def _valid_options(options: dict[str, Any]) -> dict[str, Any]:
    """Refuses options that TMVA would misread: a colon would smuggle in a further one."""
    for name, value in options.items():
        if not re.fullmatch(r"\w+(\[\d+\])?", name, re.ASCII):
            raise ValueError(f"'{name}' is not an option name. Write one key = value per option.")
        if re.search(r"[:\n]", str(value)):
            raise ValueError(f"the value of {name} holds a colon. Give each option its own key.")
        if re.fullmatch(r"\d+,\d+%?", str(value)) and name.lower() != "hiddenlayers":
            raise ValueError(f"{name} = {value} has a decimal comma, where TMVA would stop reading")
    return options


#: One for all bands, or one per bin of the first axis.
Efficiencies = Annotated[
    Annotated[Efficiency, Tag("<one>")] | Annotated[tuple[Efficiency, ...], Tag("<list>")],
    Discriminator(lambda value: "<list>" if isinstance(value, list | tuple) else "<one>"),
]
Name = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,39}$")]
Fraction = Annotated[float, Field(gt=0, lt=1)]
Options = Annotated[dict[str, bool | int | float | str], AfterValidator(_valid_options)]


class _Part(Settings):
    """A table within an analysis."""

    @classmethod
    def _advice(cls, key: str) -> str:
        if key in Analysis.model_fields:
            return "It belongs above the first [table] of the file."
        return super()._advice(key)


def _rising(edges: tuple[float, ...]) -> tuple[float, ...]:
    if len(edges) < 2 or not all(low < high for low, high in pairwise(edges)):
        raise ValueError("edges must be two or more numbers, each above the one before")
    return edges


Edges = Annotated[tuple[float, ...], AfterValidator(_rising)]


class Binned(_Part):
    expression: FormulaText
    edges: Edges


class Axis(_Part):
    """One dimension of the band grid, with ``edges``, ``bins`` or a number of ``quantiles``."""

    expression: FormulaText
    edges: Edges | None = None
    bins: Annotated[tuple[tuple[float, float], ...], Field(min_length=1)] | None = None
    quantiles: Annotated[int, Field(ge=1)] | None = None
    extend: bool = False
    interpolate: Literal["linear", "log", "cos"] | None = None

    @model_validator(mode="after")
    def _valid_bins(self) -> Self:
        if [self.edges, self.bins, self.quantiles].count(None) != 2:
            raise ValueError("give one of edges, bins and quantiles")
        ranges = self.bins or list(pairwise(self.edges or (-math.inf, math.inf)))
        if self.bins or self.interpolate:
            lowest, highest = {"log": (1e-300, 1e300), "cos": (0, 180)}.get(
                self.interpolate or "", (-1e300, 1e300)
            )
            if not all(lowest <= low < high <= highest for low, high in ranges):
                raise ValueError(
                    "each bin needs a finite low and high edge, within the range of its scale"
                )
            for one, other in pairwise(ranges):
                inner, outer = sorted((one, other), key=lambda bin_: bin_[1] - bin_[0])
                if (outer[0] < inner[0] and inner[1] < outer[1]) or one == other:
                    raise ValueError(f"the bin {list(inner)} lies wholly inside {list(outer)}")
                if one[0] > other[0] or one[1] > other[1]:
                    raise ValueError("each bin must lie above the one before")
        return self

    @property
    def nested_bins(self) -> list[tuple[tuple[float, float], tuple[float, float]]]:
        """Each bin that lies inside its neighbour and shares an edge with it, and that neighbour."""
        pairs = [(a, b) for a, b in pairwise(self.bins or ()) if a[0] == b[0] or a[1] == b[1]]
        return [(a, b) if a[0] == b[0] else (b, a) for a, b in pairs]

    @property
    def size(self) -> int:
        return self.quantiles or len(self.bins or ()) or len(self.edges or ()) - 1


class TmvaSettings(_Part):
    """What is passed to ``TMVA::Factory``."""

    method: Annotated[str, Field(pattern=r"^[A-Za-z]+$")] = "BDT"
    options: Options = {}
    factory: Options = {}
    loader: Options = {}


class FastSettings(_Part):
    """What is passed to XGBoost."""

    max_trees: Annotated[int, Field(ge=1)] = 2000
    patience: Annotated[int, Field(ge=0)] = 0
    validation_fraction: Fraction = 0.1
    options: dict[str, bool | int | float | str] = {}


class Columns(_Part):
    """Formulas that give the physical quantities from a user's own branches.

    A key that is not declared is "". The x and y are the source's offsets in the camera, in any
    one frame. None of these is an input of a forest.
    """

    true_energy_tev: OptionalFormula = ""
    true_x_deg: OptionalFormula = ""
    true_y_deg: OptionalFormula = ""
    x_deg: OptionalFormula = ""
    y_deg: OptionalFormula = ""
    energy_tev: OptionalFormula = ""
    zenith_deg: OptionalFormula = ""
    true_core_x_m: OptionalFormula = ""
    true_core_y_m: OptionalFormula = ""
    true_particle: OptionalFormula = ""
    #: One value per image.
    image_size_pe: OptionalFormula = ""
    n_images: OptionalFormula = ""

    @property
    def declared(self) -> dict[str, str]:
        """The formula of each key that has one."""
        return {name: formula for name, formula in self if formula}

    @model_validator(mode="after")
    def _in_pairs(self) -> Self:
        for pair in ("true_{}_deg", "{}_deg", "true_core_{}_m"):
            x, y = pair.format("x"), pair.format("y")
            if (x in self.declared) != (y in self.declared):
                raise ValueError(f"give both {x} and {y}, or neither")
        return self

    @model_serializer
    def _only_declared(self) -> dict[str, str]:
        return self.declared


class Analysis(Settings):
    """Variables, selection, bands, learner and cut rule. docs/analysis.md explains each key.

    Examples
    --------
    >>> analysis = tmvapy.load_analysis({"variables": ["MRSW", "MRSL"], "gamma_efficiency": 0.7})
    >>> analysis.variables, analysis.gamma_efficiency
    (('MRSW', 'MRSL'), 0.7)
    """

    preset: str | None = None
    #: Without this key, ``targets`` make it a regression, and STEREO_OUTPUTS make that stereo.
    task: Literal["classification", "regression", "stereo"] = "classification"
    variables: Annotated[tuple[FormulaText, ...], Field(min_length=1)]
    selection: OptionalFormula = ""
    signal_selection: OptionalFormula = ""
    background_selection: OptionalFormula = ""
    signal_weight: OptionalFormula = ""
    background_weight: OptionalFormula = ""
    group: tuple[FormulaText, ...] = ()
    background_ratio: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 2.0
    test_fraction: Fraction = 0.1
    seed: Annotated[int, Field(ge=0, lt=2**31 - 1)] = 1
    min_events: Annotated[int, Field(ge=20)] = 100
    max_events: Annotated[int, Field(ge=0)] = 0
    gamma_efficiency: Efficiencies = 0.84
    report_correlation: Efficiency = 1.0
    source_dependent: bool = False
    #: Which events get a score: the sound ones, also those far from training, or all, by the
    #: rules in eventdisplay_rules.py.
    scoring: Literal["strict", "far", "eventdisplay"] = "strict"
    cuts: dict[Name, CutSetting] = {}
    axes: tuple[Axis, ...] = ()
    cut_axes: tuple[Binned, ...] = ()
    balance: Binned | None = None
    tmva: TmvaSettings = TmvaSettings()
    fast: FastSettings = FastSettings()
    ranks: Annotated[int, Field(ge=1, le=100)] = 4
    define: dict[Name, FormulaText] = Field({}, exclude=True)
    targets: dict[Name, FormulaText] = {}
    outputs: dict[Name, FormulaText] = {}
    columns: Columns = Columns()
    #: A chain sets this for its stages, whose formulas have its arithmetic.
    in_chain: bool = False
    _macro: FindFunction | None = PrivateAttr(None)

    @model_serializer(mode="wrap")
    def _without_unused_keys(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        table: dict[str, Any] = serialize(self)
        if not self.columns.declared:
            table.pop("columns", None)
        if not self.in_chain:
            table.pop("in_chain", None)
        return table

    def with_macro(self, macro: FindFunction | None) -> Self:
        """A copy whose formulas may call the functions of a user's C++ macro."""
        copy = self.model_copy()
        copy._macro = macro
        return copy

    def formula(self, text: str) -> Formula:
        return StrictFormula(text) if self.in_chain else Formula(text, self._macro)

    @model_validator(mode="before")
    @classmethod
    def _with_task(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "task" in data or not data.get("targets"):
            return data
        outputs = data.get("outputs")
        is_stereo = isinstance(outputs, dict) and set(STEREO_OUTPUTS) <= set(outputs)
        return data | {"task": "stereo" if is_stereo else "regression"}

    @classmethod
    def _advice(cls, key: str) -> str:
        return nearest(key, [*cls.model_fields, "learner"])

    @model_validator(mode="before")
    @classmethod
    def _defined(cls, data: Any) -> Any:
        """Replaces each {name} in a formula by that formula of [define]."""
        names: Any = data.get("define") if isinstance(data, dict) else None

        def filled(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: filled(item) for key, item in value.items()}
            if isinstance(value, list | tuple):
                return [filled(item) for item in value]
            if not isinstance(value, str):
                return value
            return re.sub(
                r"\{(\w+)\}", lambda m: f"({names[m[1]]})" if m[1] in names else m[0], value
            )

        return filled(data) | {"define": names} if names and isinstance(names, dict) else data

    @model_validator(mode="before")
    @classmethod
    def _one_per_rank(cls, data: Any) -> Any:
        """Expands each variable with {rank} in it into one per rank."""
        if not isinstance(data, dict) or not isinstance(data.get("variables"), str | list | tuple):
            return data
        ranks = data.get("ranks", 4)
        count = min(ranks, 100) if isinstance(ranks, int) else 1
        variables = []
        for text in as_list(data["variables"]):
            is_ranked = isinstance(text, str) and "{rank}" in text
            variables += (
                [text.replace("{rank}", str(i)) for i in range(count)] if is_ranked else [text]
            )
            if len(variables) > MAX_VARIABLES:
                raise ValueError(f"there are too many variables: the limit is {MAX_VARIABLES}")
        return data | {"variables": variables}

    @field_validator("group", mode="before")
    @classmethod
    def _one_or_several(cls, value: Any) -> Any:
        if isinstance(value, str):
            return [value] if value else []
        return value

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        names = [without_spaces(variable) for variable in self.variables]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise ValueError(f"variables lists '{twice}' twice")
        if (bands := math.prod(axis.size for axis in self.axes)) > MAX_BANDS:
            raise ValueError(f"the axes give {bands} bands, and the limit is {MAX_BANDS}")
        if math.prod(len(axis.edges) - 1 for axis in self.cut_axes) > MAX_BANDS:
            raise ValueError(f"the cut_axes give more than the limit of {MAX_BANDS} cells")
        if 0 < self.max_events < self.min_events:
            raise ValueError("max_events is below min_events")
        tmva = self.tmva
        for key in (*self.cuts, *tmva.options, *tmva.factory, *tmva.loader, *self.fast.options):
            if key in Analysis.model_fields:
                raise ValueError(f"'{key}' belongs above the first [table] of the file")
        if isinstance(self.gamma_efficiency, tuple):
            bins = self.axes[0].size if self.axes else 1
            if len(self.gamma_efficiency) != bins:
                raise ValueError(
                    f"gamma_efficiency has {len(self.gamma_efficiency)} values, and the first axis "
                    f"{bins} bins. Give one per bin, or one number for all."
                )
            if self.cut_axes or any(axis.bins or axis.interpolate for axis in self.axes):
                raise ValueError(
                    "with bins, interpolate or cut_axes, gamma_efficiency must be one number"
                )
        if DEFAULT_CUT in self.cuts:
            raise ValueError(f"the cut '{DEFAULT_CUT}' is set by gamma_efficiency")
        if self.is_regression != bool(self.targets):
            needs = "needs" if self.is_regression else "has no"
            raise ValueError(f"the task {self.task} {needs} [targets]")
        if self.task == "stereo" and not set(STEREO_OUTPUTS) <= set(self.outputs):
            raise ValueError(f"the task stereo needs the [outputs] {', '.join(STEREO_OUTPUTS)}")
        if self.outputs and not self.is_regression:
            raise ValueError("[outputs] are computed from [targets], and there are none")
        for key in ("background_selection", "background_weight", "cut_axes"):
            if self.is_regression and getattr(self, key):
                raise ValueError(f"a regression has no {key}")
        return self

    @property
    def is_regression(self) -> bool:
        return self.task != "classification"

    @property
    def roles(self) -> tuple[Role, ...]:
        """The classes of events that it learns from. A regression has only the signal."""
        return ("signal",) if self.is_regression else ("signal", "background")

    @property
    def baselines(self) -> dict[str, str]:
        """The formulas of the outputs, with 0 for every target."""
        names = rf"(?<![\w.:])({'|'.join(self.targets)})(?![\w.(])"
        return {name: re.sub(names, "0", formula) for name, formula in self.outputs.items()}

    @property
    def coordinates(self) -> list[str]:
        """The formulas of all axes: those of the bands, of the cuts and of the balance."""
        axes: list[Axis | Binned] = [*self.axes, *self.cut_axes, *filter(None, [self.balance])]
        return list(dict.fromkeys(axis.expression for axis in axes))

    @property
    def named_cuts(self) -> dict[str, float | tuple[float, ...]]:
        """The gamma efficiency of every named cut."""
        return self.efficiencies() | {DEFAULT_CUT: self.gamma_efficiency}

    def event_cuts(self, name: str) -> EventCuts:
        """The size, multiplicity and θ² of one of its cuts."""
        cut = self.cuts.get(name)
        return cut if isinstance(cut, NamedCut) else EventCuts()

    @property
    def image_cuts(self) -> dict[str, str]:
        """For each cut that has a size or a multiplicity, those as a formula."""
        sizes = self.columns.image_size_pe or "image_size_pe"
        multiplicity = self.columns.n_images or "n_images"
        formulas = {
            name: self.event_cuts(name).image_cut(sizes, multiplicity) for name in self.cuts
        }
        return {name: text for name, text in formulas.items() if text and not self.is_regression}

    def efficiencies(self, band: int = 0) -> dict[str, float]:
        """The gamma efficiency of every named cut in one band."""
        wanted = self.gamma_efficiency
        if isinstance(wanted, tuple):
            wanted = wanted[band // math.prod(axis.size for axis in self.axes[1:])]
        return {DEFAULT_CUT: wanted} | {
            name: cut.gamma_efficiency if isinstance(cut, NamedCut) else cut
            for name, cut in self.cuts.items()
        }
