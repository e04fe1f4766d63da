"""A few numbers that tell how a camera sees the sky, by which two descriptions of it are compared."""

import math
from typing import Self

import numpy as np
from pydantic import BaseModel, ConfigDict

from tmvapy.core.arrays import Array

#: The marked pixels lie this share of all pixels apart, which follows no row or module of a camera.
_STRIDE = (math.sqrt(5) - 1) / 2
_MARKED_PIXELS = 6
#: Smaller differences move a source at an offset of 1° by under 0.01°.
_SAME_SCALE, _SAME_ANGLE_DEG = 0.005, 0.5
#: Marked pixels fit each other if they lie within this share of the camera's radius.
_FIT = 0.02


class CameraMark(BaseModel):
    model_config = ConfigDict(frozen=True)

    #: The root mean square of all pixels' distances from the centre.
    spread_deg: float
    #: Where some pixels lie, as x and y.
    pixels_deg: tuple[tuple[float, float], ...]

    @classmethod
    def of(cls, x_deg: Array, y_deg: Array) -> Self:
        places = np.stack([x_deg, y_deg], axis=1).astype(float)
        marked = (np.arange(1, _MARKED_PIXELS + 1) * _STRIDE % 1 * len(places)).astype(int)
        return cls(
            spread_deg=round(math.sqrt(np.square(places).sum(axis=1).mean()), 4),
            pixels_deg=(places[marked].round(3) + 0.0).tolist(),
        )

    def difference(self, other: "CameraMark") -> str | None:
        """How this camera differs from ``other``, to follow "a camera". None if it does not.

        If their pixels are numbered in unrelated ways, only their sizes can be compared.
        """
        scale = self.spread_deg / other.spread_deg
        if abs(scale - 1) > _SAME_SCALE:
            return (
                f"whose angles are {scale:.3f} times as large, as with another focal length, "
                "such as the nominal one for the effective one"
            )
        ours, theirs = (np.array(mark.pixels_deg) @ [1, 1j] for mark in (self, other))
        if (angle_deg := self._turn_deg(ours, theirs)) is not None:
            is_turned = abs(angle_deg) > _SAME_ANGLE_DEG
            return f"that is turned by {abs(angle_deg):.3g}°" if is_turned else None
        return None if self._turn_deg(ours, theirs.conj()) is None else "that is mirrored"

    def _turn_deg(self, ours: Array, theirs: Array) -> float | None:
        """The angle that turns these pixels into each other, if one does."""
        angle = np.angle(np.vdot(theirs, ours))
        misses = np.abs(ours - theirs * np.exp(1j * angle))
        return math.degrees(angle) if misses.max() < _FIT * self.spread_deg else None
