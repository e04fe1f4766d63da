"""TMVA's input transformations, with its order of operations and its rounding."""

import re
from dataclasses import dataclass
from typing import Protocol
from xml.etree.ElementTree import Element

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.mva.forest.trees import unsupported
from tmvapy.mva.forest.weight_file import WeightFile


class Transformation(Protocol):
    def forward(self, inputs: Array) -> Array:
        """Applies the transformations to float32 ``[variable, event]``."""

    def restore_target(self, target: Array) -> Array: ...


@dataclass(frozen=True)
class Normalize:
    """TMVA's Normalize transformation.

    Single precision throughout. The last row is the target's, if that was normalised.
    """

    low: Array
    scale: Array
    has_target: bool

    def forward(self, inputs: Array) -> Array:
        rows = slice(len(inputs))
        return (inputs - self.low[rows, None]) * self.scale[rows, None] * 2 - 1

    def restore_target(self, target: Array) -> Array:
        return self.low[-1] + (target + 1) / (self.scale[-1] * 2) if self.has_target else target


@dataclass(frozen=True)
class Linear:
    """``matrix @ (x - mean)``, summed term by term in double precision."""

    mean: Array
    matrix: Array

    def forward(self, inputs: Array) -> Array:
        result = np.zeros(inputs.shape)
        for values, mean, factors in zip(inputs, self.mean, self.matrix.T, strict=True):
            result += factors[:, None] * (values.astype(np.float64) - mean)
        return result.astype(np.float32)

    def restore_target(self, target: Array) -> Array:
        return target


def read_transformations(file: WeightFile) -> list[Transformation]:
    """The transformations of a weight file, in order.

    Raises UnsupportedError for any that is not one of ours over all variables and classes.
    """
    setting = re.sub(r"\(.*?\)|_AllClasses", "", file.header.option("VarTransform"))
    if "_" in setting:
        raise unsupported(file, f"the class-specific transformation {setting}")
    with file.reading():
        return [_read(file, element) for element in file.header.transformations]


def _read(file: WeightFile, element: Element) -> Transformation:
    name, variables = element.attrib["Name"], file.header.variables
    if name not in ("Normalize", "Decorrelation", "PCA"):
        raise unsupported(file, f"the {name} transformation")
    inputs, outputs = (
        [(e.get("Type"), e.get("Expression")) for e in element.iterfind(f"Selection/{tag}/{tag}")]
        for tag in ("Input", "Output")
    )
    count = len(variables)
    rest = [kind for kind, _ in inputs[count:]]
    has_target = name == "Normalize" and rest == ["Target"]
    is_whole = inputs[:count] == [("Variable", v) for v in variables] and (has_target or not rest)
    if inputs != outputs or not is_whole or element.get("UseOffsetOrNot") == "NoOffset":
        raise unsupported(file, f"a {name} transformation that is not of just the variables")

    if name == "Decorrelation":
        return Linear(np.zeros(count), _last(element, "Matrix").reshape(count, count))
    if name == "PCA":
        mean = _last(element, "Statistics").reshape(count)
        return Linear(mean, _last(element, "Eigenvectors").reshape(count, count).T)
    ranges = element.findall("Class[last()]/Ranges/Range")
    if [int(r.attrib["Index"]) for r in ranges] != list(range(len(inputs))):
        raise ValueError("the Normalize transformation lacks a range")
    with np.errstate(all="ignore"):
        low, high = (np.array([float(r.attrib[k]) for r in ranges], "f4") for k in ("Min", "Max"))
        return Normalize(low, (1 / (high - low).astype(np.float64)).astype("f4"), has_target)


def _last(element: Element, tag: str) -> Array:
    """The numbers of the last block, which is the one for all classes together."""
    numbers = np.array((element.findtext(f"{tag}[last()]") or "").split(), np.float64)
    if not np.isfinite(numbers).all():
        raise ValueError(f"its {tag} is not finite, so its responses have no meaning")
    return numbers
