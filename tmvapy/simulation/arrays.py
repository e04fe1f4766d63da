"""Arrays that resemble real ones. The figures are round numbers, and not the instruments' own."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tmvapy.showers.instrument import Camera, Layout, Telescope

#: Pixels from this charge on are stored, with their neighbours.
STORED_FROM_PE = 3.0


@dataclass(frozen=True)
class Design:
    """A type of telescope."""

    name: str
    mirror_m2: float
    #: Photoelectrons per photon of 300 to 600 nm that reaches the dish.
    efficiency: float
    pixels: int
    pitch_deg: float
    #: The Gaussian width of the optics.
    psf_deg: float
    #: Night sky and electronics, per pixel.
    noise_pe: float
    #: A pixel and two of its neighbours must reach this.
    trigger_pe: float

    @cached_property
    def camera(self) -> Camera:
        """The pixels of a hexagonal grid that are nearest to its centre."""
        row, column = np.mgrid[-40:41, -40:41].reshape(2, -1)
        x, y = row * np.sqrt(3) / 2, column + row % 2 / 2
        chosen = np.argsort(np.round(x * x + y * y, 6), kind="stable")[: self.pixels]
        return Camera(x[chosen] * self.pitch_deg, y[chosen] * self.pitch_deg)


@dataclass(frozen=True)
class Observatory:
    altitude_m: float
    #: Gamma rays from the zenith hardly ever trigger it below this energy.
    lowest_energy_tev: float
    #: Each telescope's design and its place, x north and y west.
    telescopes: tuple[tuple[Design, float, float], ...]

    @cached_property
    def designs(self) -> list[Design]:
        return list(dict.fromkeys(design for design, _, _ in self.telescopes))

    @cached_property
    def layout(self) -> Layout:
        telescopes = (
            Telescope(
                number,
                design.name,
                (x, y, 0.0),
                design.camera,
                design.mirror_m2 * design.efficiency,
                design.noise_pe,
            )
            for number, (design, x, y) in enumerate(self.telescopes, 1)
        )
        return Layout(tuple(telescopes), self.altitude_m, STORED_FROM_PE)


def _placed(
    design: Design, *places: tuple[float, float]
) -> tuple[tuple[Design, float, float], ...]:
    return tuple((design, x, y) for x, y in places)


_HESS = Design("HESS-like", 94, 0.075, 960, 0.16, 0.03, 1.0, 5.3)
_VERITAS = Design("VERITAS-like", 106, 0.09, 499, 0.15, 0.03, 1.2, 5.5)
_LST = Design("LST-like", 386, 0.14, 1855, 0.102, 0.025, 1.7, 7.0)
_MST = Design("MST-like", 88, 0.14, 1855, 0.179, 0.03, 1.5, 7.0)

# CTA's northern array as in the public simulations that tmvapy is compared with, on flat ground.
_LST_PLACES = (-70, -7), (-34, 111), (76, 95), (32, -20)
_MST_PLACES = (
    *((-211, 51), (-152, 214), (28, 244), (176, 118), (124, -135), (-75, -144), (-215, -123)),
    *((-98, 376), (196, -309), (21, -308), (-196, -290), (-303, 385), (-345, 175), (-375, -33)),
    (1, 45),
)

ARRAYS = {
    "hess": Observatory(1835, 0.05, _placed(_HESS, (0, 85), (85, 0), (0, -85), (-85, 0))),
    "veritas": Observatory(1270, 0.05, _placed(_VERITAS, (-9, -94), (-49, -3), (61, 12), (12, 77))),
    "cta": Observatory(2200, 0.008, _placed(_LST, *_LST_PLACES) + _placed(_MST, *_MST_PLACES)),
}
