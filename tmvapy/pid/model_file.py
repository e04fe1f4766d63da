"""The file of a learnt model: JSON, which docs/formats.md describes."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field, FiniteFloat, model_validator

from tmvapy.core.errors import ModelError
from tmvapy.core.files import write_text
from tmvapy.core.records import Record, read_record

FORMAT = "tmvapy-pid"
FORMAT_VERSION = 1
MAX_BLOCKS, MAX_CONDITIONS = 1000, 1000
#: What each prior is flat in besides the mean, and its power a in variance^-a.
PRIORS = {"variance": 0.0, "deviation": 0.5, "log-variance": 1.0}

Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class Component(Record):
    """A multivariate Student t of the deposits' signed square roots."""

    weight: Positive
    freedom: Positive
    centre: list[FiniteFloat]
    shape: list[list[FiniteFloat]]


class Condition(Record):
    """One particle at one energy."""

    particle: str
    energy_gev: FiniteFloat | None
    events: Annotated[int, Field(ge=2)]
    #: Per block: the mean deposit, and the sum of the squared distances from it.
    mean: list[FiniteFloat]
    squares: list[Annotated[FiniteFloat, Field(ge=0)]]
    #: The least and the greatest sum over the blocks.
    totals: tuple[FiniteFloat, FiniteFloat]
    components: list[Component] = []

    @property
    def name(self) -> str:
        return self.particle + ("" if self.energy_gev is None else f" {self.energy_gev:g}")


class PidModel(Record):
    """The learnt profiles of each particle and energy."""

    format: Literal["tmvapy-pid"] = "tmvapy-pid"
    format_version: int = FORMAT_VERSION
    provenance: dict[str, Any]
    method: Literal["independent", "mixture"]
    prior: Literal["variance", "deviation", "log-variance"]
    #: The formulas of the blocks, and the columns of the labels.
    blocks: Annotated[list[str], Field(min_length=1, max_length=MAX_BLOCKS)]
    particle_column: str
    energy_column: str | None
    conditions: Annotated[list[Condition], Field(min_length=1, max_length=MAX_CONDITIONS)]
    #: The checksums of the inputs, so that none is learnt twice.
    learnt: list[str]

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        size = len(self.blocks)
        for found in self.conditions:
            lists: list[Any] = [
                found.mean,
                found.squares,
                *(x for c in found.components for x in (c.centre, c.shape, *c.shape)),
            ]
            if any(len(x) != size for x in lists) or bool(found.components) != (
                self.method == "mixture"
            ):
                raise ValueError(f"{found.name} does not match the blocks and the method")
            if any(
                np.linalg.eigvalsh(component.shape).min() <= 0 for component in found.components
            ):
                raise ValueError(f"a component of {found.name} has no volume")
        return self

    def __repr__(self) -> str:
        lines = [f"  {name}: {line}" for name, line in outline_of(self)["conditions"].items()]
        return "\n".join([f"PID model ({self.method}) of {', '.join(self.blocks)}", *lines])

    def __str__(self) -> str:
        return repr(self)

    @property
    def species(self) -> list[str]:
        return list(dict.fromkeys(found.particle for found in self.conditions))


def column_name(name: str) -> str:
    """The name of a probability's column, fit for a formula: p_e_minus_0p5 for ``e- 0.5``."""
    for sign, word in (("-", "_minus_"), ("+", "_plus_"), (".", "p")):
        name = name.replace(sign, word)
    return "_".join(["p", *re.findall(r"[^\W_]+", name, re.ASCII)])


def read_model(path: Path) -> PidModel:
    if not path.is_file():
        raise ModelError(f"{path}: no such model file")
    return read_record(path, PidModel, "a model of tmvapy pid learn")


def write_model(path: Path, model: PidModel) -> None:
    write_text(path, json.dumps(model.model_dump()) + "\n")


def summary(path: Path) -> dict[str, Any] | None:
    """The outline of the model in a file, or None for a file of another kind."""
    with path.open("rb") as file:
        if FORMAT.encode() not in file.read(200):
            return None
    return outline_of(read_model(path))


def outline_of(model: PidModel) -> dict[str, Any]:
    """The model's settings, and a line on each condition."""
    conditions = {}
    for condition in model.conditions:
        conditions[condition.name] = f"{condition.events} events"
        if condition.components:
            conditions[condition.name] += f", {len(condition.components)} components"
    hidden = {"conditions", "learnt"}
    if model.method == "mixture":
        hidden.add("prior")
    return model.model_dump(exclude=hidden) | {"conditions": conditions}
