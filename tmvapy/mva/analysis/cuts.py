"""What a named cut asks of an event besides its score."""

import math
from typing import Annotated, Self

from pydantic import Discriminator, Field, Tag, model_validator

from tmvapy.core.settings import Settings

Efficiency = Annotated[float, Field(gt=0, le=1)]


class EventCuts(Settings):
    """The size, multiplicity and θ² of a named cut. By default it asks for none."""

    #: An event needs ``min_images`` images with at least this many photoelectrons each.
    min_size_pe: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0
    min_images: Annotated[int, Field(ge=0)] = 0
    #: Not part of ``Is_Gamma``, since it depends on where the source is.
    theta2_deg2: Annotated[float, Field(gt=0, le=25)] | None = None

    @model_validator(mode="after")
    def _size_of_how_many(self) -> Self:
        if self.min_size_pe and not self.min_images:
            raise ValueError("min_size_pe needs min_images: how many images must be that large")
        return self

    @property
    def theta_deg(self) -> float | None:
        """The radius of the region around a point source, or None if the cut leaves it open."""
        return None if self.theta2_deg2 is None else math.sqrt(self.theta2_deg2)

    @property
    def demand(self) -> str:
        """Size and multiplicity in words."""
        size = f" of {self.min_size_pe:g} p.e." if self.min_size_pe else ""
        return f"at least {self.min_images} image{'' if self.min_images == 1 else 's'}{size}"

    def image_cut(self, image_size_pe: str, n_images: str) -> str:
        """Size and multiplicity as one formula of these two, or "" if it asks for neither."""
        if self.min_size_pe:
            return f"Sum$(({image_size_pe}) >= {float(self.min_size_pe)!r}) >= {self.min_images}"
        return f"({n_images}) >= {self.min_images}" if self.min_images else ""


class NamedCut(EventCuts):
    """A table of ``[cuts]``."""

    #: Of the gammas that pass size and multiplicity.
    gamma_efficiency: Efficiency


#: A number is the gamma efficiency of a cut on the score alone.
CutSetting = Annotated[
    Annotated[Efficiency, Tag("<number>")] | Annotated[NamedCut, Tag("<table>")],
    Discriminator(lambda value: "<table>" if isinstance(value, dict | NamedCut) else "<number>"),
]
