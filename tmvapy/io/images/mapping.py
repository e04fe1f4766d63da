"""The mapping file: which columns of a user's tables hold which quantity, and in which unit."""

import math
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from tmvapy.core.errors import warn
from tmvapy.core.settings import Settings, read_as
from tmvapy.io.formulas.syntax import FormulaText
from tmvapy.io.shower_keys import SHOWER_NUMBER
from tmvapy.showers.batch import EVENT_COLUMNS, SKY_COLUMNS, TIME

#: Factors to degrees, metres and TeV.
ANGLES = {"deg": 1.0, "rad": 180 / math.pi, "mrad": 0.18 / math.pi}
LENGTHS = {"m": 1.0, "cm": 0.01, "mm": 0.001, "km": 1000.0}
FACTORS = ANGLES | LENGTHS | {"TeV": 1.0, "GeV": 1e-3, "MeV": 1e-6}

_WHOLE_ARRAY = re.compile(r"\[|\$\s*\(")
_QUOTED = re.compile(r'`[^`]*`|"[^"]*"')

type Angle = Literal["deg", "rad", "mrad"]
type Length = Literal["m", "cm", "mm", "km"]


def _number_as_text(value: Any) -> Any:
    return repr(value) if isinstance(value, int | float) else value


Needed = Annotated[FormulaText, BeforeValidator(_number_as_text)]
ColumnName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")]


class Columns(Settings):
    """A formula for each quantity. It can be a plain number."""

    run: Needed = "0"
    event: Needed
    shower: Needed | None = None
    telescope: Needed
    #: The telescope's number in the joined tables, where they name it otherwise.
    joined_telescope: Needed | None = None
    has_image: Needed | None = None
    type: Needed | None = None
    size: Needed
    x: Needed
    y: Needed
    width: Needed
    length: Needed
    psi: Needed
    skewness: Needed | None = None
    leakage: Needed | None = None
    n_pixels: Needed | None = None
    focal_length: Needed | None = None
    camera_radius_deg: Needed | None = None
    #: Only for observed events.
    time: Needed | None = None
    pointing_alt: Needed | None = None
    pointing_az: Needed | None = None
    #: In their place, the point in ICRS that an observation tracks.
    pointing_ra: Needed | None = None
    pointing_dec: Needed | None = None
    position_x: Needed | None = None
    position_y: Needed | None = None
    position_z: Needed | None = None
    true_particle: Needed | None = None
    true_energy: Needed | None = None
    true_alt: Needed | None = None
    true_az: Needed | None = None
    true_core_x: Needed | None = None
    true_core_y: Needed | None = None
    true_xmax: Needed | None = None


class Units(Settings):
    """There are no defaults, since a wrong unit gives numbers that look right."""

    camera: Angle | Length
    psi: Angle
    pointing: Angle
    time: Literal["mjd_utc", "mjd_tai", "mjd_tt", "unix", "unix_tai"] | None = None
    focal_length: Length | None = None
    position: Length | None = None
    true_energy: Literal["TeV", "GeV", "MeV"] | None = None
    true_direction: Angle | None = None
    true_core: Length | None = None


#: The key in ``[units]`` of each column that has a unit.
UNIT_OF = {
    **dict.fromkeys(("x", "y", "width", "length"), "camera"),
    **dict.fromkeys(("pointing_alt", "pointing_az", "pointing_ra", "pointing_dec"), "pointing"),
    **dict.fromkeys(("position_x", "position_y", "position_z"), "position"),
    **dict.fromkeys(("true_alt", "true_az"), "true_direction"),
    **dict.fromkeys(("true_core_x", "true_core_y"), "true_core"),
    **{name: name for name in ("psi", "focal_length", "true_energy")},
}


class ColumnMapping(Settings):
    altitude_m: float
    #: For observed events: the site, with longitudes to the east, and a name for headers.
    longitude_deg: Annotated[float, Field(ge=-180, le=360)] | None = None
    latitude_deg: Annotated[float, Field(ge=-90, le=90)] | None = None
    instrument: str | None = None
    #: The table of each input with one row per image. A pattern can name several.
    images: str | None = None
    #: In its place, the table with one row per event and an array per quantity.
    events: str | None = None
    #: Further tables of each input, or files beside the mapping.
    join: tuple[str, ...] = ()
    columns: Columns
    units: Units
    #: Further formulas, written as ``image_NAME`` for each image, and as ``NAME`` for each event.
    per_image: dict[ColumnName, Needed] = {}
    per_event: dict[ColumnName, Needed] = {}

    @model_validator(mode="after")
    def _complete(self) -> Self:
        given = self.formulas
        if self.images is not None and self.events is not None:
            raise ValueError("give either images or events")
        for name in self.per_event:
            if name in (*EVENT_COLUMNS, SHOWER_NUMBER, TIME, *SKY_COLUMNS) or name.startswith(
                "image_"
            ):
                raise ValueError(f"per_event.{name}: tmvapy uses this name. Choose another.")
        keyed = {f"columns.{name}": text for name, text in given.items()} | self.passed_formulas
        for name, text in keyed.items():
            if self.events is not None and _WHOLE_ARRAY.search(_QUOTED.sub("", text)):
                raise ValueError(
                    f"{name} sees one element of each array at a time, "
                    "so it cannot use an index, Sum$ or the like"
                )
        for name in given:
            if name in UNIT_OF and getattr(self.units, UNIT_OF[name]) is None:
                raise ValueError(f"columns.{name} needs units.{UNIT_OF[name]}")
        if self.units.camera in LENGTHS and "focal_length" not in given:
            raise ValueError(f'units.camera = "{self.units.camera}" needs columns.focal_length')
        if len({"position_x", "position_y", "position_z"} & set(given)) in (1, 2):
            raise ValueError("give all of position_x, position_y and position_z, or none")
        return self

    @model_validator(mode="after")
    def _points_somewhere(self) -> Self:
        given = self.formulas
        pointing = {
            name.removeprefix("pointing_") for name in given if name.startswith("pointing_")
        }
        if pointing not in ({"alt", "az"}, {"ra", "dec"}):
            raise ValueError(
                "give columns.pointing_alt and pointing_az, or else pointing_ra and pointing_dec"
            )
        if (self.longitude_deg is None) != (self.latitude_deg is None):
            raise ValueError("give both longitude_deg and latitude_deg, or neither")
        if "time" in given and self.units.time is None:
            raise ValueError("columns.time needs units.time")
        if "ra" in pointing and ("time" not in given or self.site is None):
            raise ValueError(
                "columns.pointing_ra needs columns.time, longitude_deg and latitude_deg"
            )
        return self

    @property
    def site(self) -> tuple[float, float, float] | None:
        if self.longitude_deg is None or self.latitude_deg is None:
            return None
        return self.longitude_deg, self.latitude_deg, self.altitude_m

    @property
    def formulas(self) -> dict[str, str]:
        return self.columns.model_dump(exclude_none=True)

    @property
    def passed_formulas(self) -> dict[str, str]:
        """Those of the further columns, by ``per_image.NAME`` and ``per_event.NAME``."""
        return {f"per_image.{name}": text for name, text in self.per_image.items()} | {
            f"per_event.{name}": text for name, text in self.per_event.items()
        }

    @property
    def unused_keys(self) -> list[str]:
        """The keys that serve a column or a join which is not given."""
        needed = {UNIT_OF.get(name, name) for name in self.formulas}
        units = self.units.model_dump(exclude_none=True)
        keys = [f"units.{name}" for name in units if name not in needed]
        if self.columns.joined_telescope and not self.join:
            keys.append("columns.joined_telescope")
        return keys

    def factor(self, name: str) -> float:
        return FACTORS[getattr(self.units, UNIT_OF[name])] if name in UNIT_OF else 1.0


def read_mapping(path: Path) -> ColumnMapping:
    """Files in ``join`` come back with their full path."""
    mapping = read_as(ColumnMapping, path)
    for key in mapping.unused_keys:
        warn(f"{path}: {key} is not used, since nothing in the mapping needs it")
    beside = {name: path.absolute().parent / name for name in mapping.join}
    join = tuple(str(file) if file.is_file() else name for name, file in beside.items())
    return mapping.model_copy(update={"join": join})
