"""The geometry of a chain: a few named operations on the images of each event.

Each one expands into formulas when the chain is read, so Python and C++ need nothing else to run
it. Its arguments are formulas per image. An image for which one of them is missing takes no part,
and what cannot be computed from the others is missing. Angles are in radians, from x towards y.
"""

from abc import abstractmethod
from typing import Annotated

from pydantic import Field

from tmvapy.core.settings import Settings
from tmvapy.io.formulas.syntax import FormulaText
from tmvapy.mva.analysis.schema import Name

#: A column whose name starts like this has one value per image.
PER_IMAGE = "image_"
Pair = tuple[FormulaText, FormulaText]
#: Below this ``opening``, axes count as parallel. Two axes then meet at about 0.1°.
_PARALLEL = 1e-6


class Operation(Settings):
    #: The names of the columns that it adds.
    gives: tuple[Name, ...]
    #: The stand-in for each of those where it is missing.
    otherwise: Annotated[float, Field(allow_inf_nan=False)] | None = None

    def expanded(self, stage: str) -> tuple[dict[str, str], dict[str, str]]:
        """The formulas of its working columns, and those of the columns that it gives."""
        work = _Work(stage)
        formulas = self._formulas(work)
        if self.otherwise is not None:
            formulas = [f"or({formula}, {self.otherwise!r})" for formula in formulas]
        if len(formulas) != len(self.gives):
            raise ValueError(f"gives needs {len(formulas)} names, and has {len(self.gives)}")
        for name, formula in zip(self.gives, formulas, strict=True):
            is_per_image = "$" not in formula and f"{PER_IMAGE}{stage}__" in formula
            if name.startswith(PER_IMAGE) != is_per_image:
                rule = "has a value per image, so it must" if is_per_image else "must not"
                raise ValueError(f"gives: {name} {rule} start with {PER_IMAGE}")
        if len(set(self.gives)) < len(self.gives):
            raise ValueError("gives has a name twice")
        return work.columns, dict(zip(self.gives, formulas, strict=True))

    @abstractmethod
    def _formulas(self, work: "_Work") -> list[str]:
        """One for each name in ``gives``."""


class _Work:
    """The working columns of one operation, under names that no other stage has."""

    def __init__(self, stage: str) -> None:
        self._stage = stage
        self.columns: dict[str, str] = {}

    def per_image(self, name: str, formula: str) -> str:
        return self._add(f"{PER_IMAGE}{self._stage}__{name}", formula)

    def per_event(self, name: str, formula: str) -> str:
        return self._add(f"of_{self._stage}__{name}", formula)

    def weight(self, name: str, formula: str, needs: list[str]) -> str:
        """A weight per image, which is missing wherever one of ``needs`` is."""
        return self.per_image(name, f"({formula}) + 0*({' + '.join(needs)})")

    def _add(self, column: str, formula: str) -> str:
        self.columns[column] = formula
        return column


class WeightedMean(Operation):
    """The mean over the images of each of ``values``: Σ wᵢ vᵢ / Σ wᵢ. It gives one name for each."""

    values: Annotated[tuple[FormulaText, ...], Field(min_length=1)]
    weight: FormulaText = "1"

    def _formulas(self, work: _Work) -> list[str]:
        weight = work.per_image("weight", self.weight)
        values = [work.per_image(f"value{i}", text) for i, text in enumerate(self.values)]
        return [f"Sum$({weight}*{value})/Sum$({weight} + 0*{value})" for value in values]


class ToImageFrame(Operation):
    """A ``point`` as each image sees it from its ``origin``. It gives ``along`` and ``across``.

    With (dx, dy) = point − origin and the ``axis`` ψ:
    along = dx cos ψ + dy sin ψ, and across = dy cos ψ − dx sin ψ.
    """

    point: Pair
    origin: Pair = ("0", "0")
    axis: FormulaText

    def _formulas(self, work: _Work) -> list[str]:
        dx, dy = (f"(({p}) - ({o}))" for p, o in zip(self.point, self.origin, strict=True))
        cos, sin = _unit_vector(work, self.axis)
        return [f"{dx}*{cos} + {dy}*{sin}", f"{dy}*{cos} - {dx}*{sin}"]


class CombinePoints(Operation):
    """The most likely place, if each image measures it as ``point`` with Gaussian ``errors``.

    The errors σ∥ and σ⊥ lie along and across the image's ``axis``, whose unit vector is u, with
    the normal n. The product of the Gaussians has the inverse covariance W = Σ Wᵢ, where
    Wᵢ = u uᵀ/σ∥² + n nᵀ/σ⊥², and its centre at W⁻¹ Σ Wᵢ pᵢ. Hofmann et al. compare such ways to
    combine images in arXiv:astro-ph/9904234. It gives x, y and their joint error √(trace W⁻¹).
    """

    point: Pair
    axis: FormulaText
    errors: Pair

    def _formulas(self, work: _Work) -> list[str]:
        along, across = (f"1/sq({error})" for error in self.errors)
        x, y, trace, determinant = _least_squares(work, self.point, self.axis, along, across)
        return [f"{x}/{determinant}", f"{y}/{determinant}", f"sqrt({trace}/{determinant})"]


class IntersectAxes(Operation):
    """Where the images' axes cross. Each runs through ``point`` in the direction ``axis``.

    That is the place with the least sum of ``weight`` times the squared distance to each axis:
    combine_points with no information along the axes. It gives x, y and ``opening``, which is
    det W/(trace W)², or sin²α/4 for two axes of equal weight at an angle α. For a single image and
    for parallel axes, the opening is 0 and the place is missing.
    """

    point: Pair
    axis: FormulaText
    weight: FormulaText = "1"

    def _formulas(self, work: _Work) -> list[str]:
        x, y, trace, determinant = _least_squares(work, self.point, self.axis, "0", self.weight)
        crosses = work.per_event("crosses", f"{determinant} > {_PARALLEL!r}*sq({trace})")
        return [
            f"{x}/({crosses}*{determinant})",
            f"{y}/({crosses}*{determinant})",
            f"{crosses} ? {determinant}/sq({trace}) : 0",
        ]


class Parallax(Operation):
    """How far each image's ``point`` is shifted against the place of its ``telescope``.

    With bᵢ the way from telescope i to the weighted mean of the telescopes, a shower maximum at the
    distance D shifts the centroid pᵢ by bᵢ/D. The least-squares fit of that is
    parallax = Σ wᵢ bᵢ·pᵢ / Σ wᵢ bᵢ², and twist = |Σ wᵢ bᵢ × pᵢ| / Σ wᵢ bᵢ² is what no distance
    explains. It gives these two, which are missing for a single image, and the two parts of bᵢ.
    """

    point: Pair
    telescope: Pair
    weight: FormulaText = "1"

    def _formulas(self, work: _Work) -> list[str]:
        x, y = _pair(work, "point", self.point)
        places = _pair(work, "telescope", self.telescope)
        w = work.weight("weight", self.weight, [x, y, *places])
        bases = []
        for name, place in zip("xy", places, strict=True):
            # The mean of one place must be that place, without any rounding.
            first, mean = f"Min$({place} + 0*{w})", f"Sum$({w}*{place})/Sum$({w})"
            is_one = f"{first} == Max$({place} + 0*{w})"
            centre = work.per_event(f"centre_{name}", f"{is_one} ? {first} : {mean}")
            bases.append(work.per_image(f"base_{name}", f"{centre} - {place}"))
        bx, by = bases
        squares = work.per_event("squares", f"Sum$({w}*(sq({bx}) + sq({by})))")
        return [
            f"Sum$({w}*({bx}*{x} + {by}*{y}))/{squares}",
            f"abs(Sum$({w}*({bx}*{y} - {by}*{x})))/{squares}",
            *bases,
        ]


OPERATIONS: dict[str, type[Operation]] = {
    "combine_points": CombinePoints,
    "intersect_axes": IntersectAxes,
    "parallax": Parallax,
    "to_image_frame": ToImageFrame,
    "weighted_mean": WeightedMean,
}


def _pair(work: _Work, name: str, formulas: Pair) -> tuple[str, str]:
    return work.per_image(f"{name}_x", formulas[0]), work.per_image(f"{name}_y", formulas[1])


def _unit_vector(work: _Work, axis: str) -> tuple[str, str]:
    return _pair(work, "axis", (f"cos({axis})", f"sin({axis})"))


def _least_squares(
    work: _Work, point: Pair, axis: str, weight_along: str, weight_across: str
) -> tuple[str, str, str, str]:
    """Solves W p = Σ Wᵢ pᵢ by Cramer's rule: the numerators of x and y, trace W and det W."""
    x, y = _pair(work, "point", point)
    cos, sin = _unit_vector(work, axis)
    along = work.weight("along", weight_along, [x, y])
    across = work.per_image("across", weight_across)
    own_xx = work.per_image("xx", f"{along}*sq({cos}) + {across}*sq({sin})")
    own_yy = work.per_image("yy", f"{along}*sq({sin}) + {across}*sq({cos})")
    own_xy = work.per_image("xy", f"({along} - {across})*{cos}*{sin}")
    xx = work.per_event("xx", f"Sum$({own_xx})")
    yy = work.per_event("yy", f"Sum$({own_yy})")
    xy = work.per_event("xy", f"Sum$({own_xy})")
    pull_x = work.per_event("pull_x", f"Sum$({own_xx}*{x} + {own_xy}*{y})")
    pull_y = work.per_event("pull_y", f"Sum$({own_xy}*{x} + {own_yy}*{y})")
    return (
        f"({yy}*{pull_x} - {xy}*{pull_y})",
        f"({xx}*{pull_y} - {xy}*{pull_x})",
        f"({xx} + {yy})",
        f"({xx}*{yy} - sq({xy}))",
    )
