"""What made a file's events, and the one place where two such records are compared."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict

from tmvapy.core.arrays import Array
from tmvapy.core.conditions import Period
from tmvapy.core.dead_time import DeadTime
from tmvapy.core.errors import LineageError

#: The marked pixels lie this share of all pixels apart, which follows no row or module of a camera.
_STRIDE = (math.sqrt(5) - 1) / 2
_MARKED_PIXELS = 6
#: Smaller differences move a source at an offset of 1° by under 0.01°.
_SAME_SCALE, _SAME_ANGLE_DEG = 0.005, 0.5
#: Marked pixels fit each other if they lie within this share of the camera's radius.
_FIT = 0.02

#: The key of a cut that holds for every telescope type without one of its own.
ANY_TYPE = "*"
US_STANDARD = "US standard"
FLAVOURS = {"vts": "VERITAS' Eventdisplay", "cta": "CTA's Eventdisplay"}
OVERRIDE = "To use them all the same, pass --any-layout."
#: Places in a simulation and in a survey of the site may differ by this much.
_SAME_PLACE_M = 1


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


class Setup(BaseModel):
    """How events were made. What a file does not tell is None, and is not compared."""

    model_config = ConfigDict(frozen=True, ser_json_inf_nan="strings")

    #: The program that reconstructed the showers.
    program: Literal["tmvapy", "Eventdisplay"] | None = None
    #: For events of Eventdisplay, that of VERITAS or that of CTA.
    flavour: Literal["vts", "cta"] | None = None
    #: The type of each telescope, and its x, y and z in metres, which may be NaN.
    telescopes: tuple[tuple[str, float, float, float], ...] | None = None
    #: False where a file shows only the telescopes that have an image in it.
    lists_all_telescopes: bool = True
    #: The distinct cameras of each telescope type, if the input describes their pixels.
    cameras: dict[str, tuple[CameraMark, ...]] | None = None
    #: Whether tmvapy cleaned the images, as opposed to reading their parameters.
    from_pixels: bool | None = None
    #: Picture and boundary level, by telescope type or ANY_TYPE.
    tail_cuts_pe: dict[str, tuple[float, float]] | None = None
    #: The time limit in ns and the number of neighbours. None if the tail cuts were all.
    time_cleaning: tuple[float, int] | None = None
    min_size_pe: float | None = None
    #: By telescope type or ANY_TYPE. It is infinite where there is no such cut.
    max_distance_deg: dict[str, float] | None = None
    #: Fingerprints of the lookup tables. Tables that share one are the same.
    tables: tuple[str, ...] | None = None
    #: For messages only.
    tables_name: str | None = None
    #: US_STANDARD, or a fingerprint of the profile.
    atmosphere: str | None = None
    #: By column, the checksum of each function of the user's that gave an image parameter.
    own_parameters: dict[str, str] | None = None
    #: For a flat file that was made of mscw files, the format that gives its columns their meaning.
    flat_format: int = 1


class RunHeader(BaseModel):
    """What a file tells about an observed run. What it does not tell is None."""

    model_config = ConfigDict(frozen=True)

    run: int
    instrument: str | None = None
    #: Longitude (east) and latitude in degrees, and altitude in metres.
    site: tuple[float, float, float] | None = None
    #: The right ascension and declination that it tracks.
    pointing_deg: tuple[float, float] | None = None
    #: Its start and stop, in seconds since 1970 TAI. They include any dead time.
    interval_s: tuple[float, float] | None = None
    #: The factors by which its charges have been divided.
    throughput: dict[str, float] = {}
    #: As the gaps between all its triggers in the file of images told it.
    dead_time: DeadTime | None = None


@dataclass(frozen=True)
class Origin:
    """One run in a file of events or images."""

    setup: Setup
    #: Its rows in the file's tree. In a file of format 1, the first run has those of all.
    events: int
    #: What its simulation threw, as JSON data. None if it was observed, or does not say.
    thrown: dict[str, Any] | None = None
    #: The first run of each input holds the headers of all its observed runs.
    observed: tuple[RunHeader, ...] = ()
    #: And it holds the conditions of all its events.
    periods: tuple[Period, ...] = ()


def distinct(setups: Iterable[Setup]) -> list[Setup]:
    """Each of ``setups`` once, in their order."""
    return list({setup.model_dump_json(): setup for setup in setups}.values())


def differences(one: Setup, other: Setup) -> list[str]:
    """A phrase for each part that both know and that differs, with the value of ``one`` first."""
    if one.program and other.program and one.program != other.program:
        return [f"reconstruction by {one.program} against {other.program}"]
    if one.flavour and other.flavour and one.flavour != other.flavour:
        return [f"reconstruction by {FLAVOURS[one.flavour]} against {FLAVOURS[other.flavour]}"]
    comparisons = (
        _telescopes,
        _cameras,
        _cleaning,
        _time_cleaning,
        _size_cut,
        _distance_cut,
        _tables,
        _atmosphere,
        _own_parameters,
    )
    return [phrase for compare in comparisons if (phrase := compare(one, other))]


def require_alike(setups_by_name: Mapping[str, Iterable[Setup]]) -> None:
    """Raises LineageError, naming the inputs and the difference, unless all were made alike."""
    seen: dict[str, tuple[str, Setup]] = {}
    for name, setups in setups_by_name.items():
        for setup in setups:
            key = setup.model_dump_json()
            if key in seen:
                continue
            for earlier_name, earlier in seen.values():
                if phrases := "; ".join(differences(setup, earlier)):
                    subject = "holds events that were made in different ways"
                    if name != earlier_name:
                        subject = f"was made otherwise than {earlier_name}"
                    raise LineageError(f"{name}: {subject}: {phrases}. {OVERRIDE}")
            seen[key] = name, setup


def _telescopes(one: Setup, other: Setup) -> str | None:
    if one.telescopes is None or other.telescopes is None:
        return None
    counts = len(one.telescopes), len(other.telescopes)
    if one.lists_all_telescopes and other.lists_all_telescopes and counts[0] != counts[1]:
        return f"another array, of {counts[0]} telescopes against {counts[1]}"
    if one.lists_all_telescopes and other.lists_all_telescopes and counts[0] == 1:
        # Where a lone telescope stands changes none of its images, and its files rarely agree on it.
        ours, theirs = one.telescopes[0][0], other.telescopes[0][0]
        return None if ours == theirs else f"another telescope, of type {ours} against {theirs}"
    strangers = [_without_counterpart(one, other), _without_counterpart(other, one)]
    if not one.lists_all_telescopes and not other.lists_all_telescopes:
        # Each may show another part of one array, but two parts always share a telescope.
        if len(strangers[0]) < counts[0] or not all(counts):
            return None
    elif not other.lists_all_telescopes:
        strangers[0] = []
    elif not one.lists_all_telescopes:
        strangers[1] = []
    if not any(strangers):
        return None
    kind, x, y, _ = (strangers[0] or strangers[1])[0]
    place = f" at ({x:.0f}, {y:.0f}) m" if math.isfinite(x) else ""
    return f"another array: only one has a telescope of type {kind}{place}"


def part_of(whole: Setup, part: Setup) -> list[int]:
    """The places in ``whole.telescopes`` of the telescopes of ``part``, if that is a sub-array."""
    others = _without_counterpart(whole, part)
    if not others or not part.lists_all_telescopes or _without_counterpart(part, whole):
        return []
    return [index for index, own in enumerate(whole.telescopes or ()) if own not in others]


def _without_counterpart(one: Setup, other: Setup) -> list[tuple[str, float, float, float]]:
    """The telescopes of ``one`` for which ``other`` has none of that type at that place."""
    theirs = other.telescopes or ()
    kinds = np.array([telescope[0] for telescope in theirs], str)
    places = np.array([telescope[1:] for telescope in theirs], float).reshape(-1, 3)
    strangers = []
    for telescope in one.telescopes or ():
        is_elsewhere = (abs(places - telescope[1:]) > _SAME_PLACE_M).any(axis=1)
        if not ((kinds == telescope[0]) & ~is_elsewhere).any():
            strangers.append(telescope)
    return strangers


def _cameras(one: Setup, other: Setup) -> str | None:
    ours, theirs = one.cameras or {}, other.cameras or {}
    for kind in sorted(ours.keys() & theirs.keys()):
        by_pair = [[camera.difference(mark) for mark in theirs[kind]] for camera in ours[kind]]
        # Each camera of either side needs its like on the other.
        for phrases in (*by_pair, *zip(*by_pair, strict=True)):
            if all(phrases):
                return f"a camera of {kind} {phrases[0]}"
    return None


def _cleaning(one: Setup, other: Setup) -> str | None:
    if {one.from_pixels, other.from_pixels} == {True, False}:
        ways = {True: "images cleaned by tmvapy", False: "stored image parameters"}
        return f"{ways[bool(one.from_pixels)]} against {ways[bool(other.from_pixels)]}"
    if False in (one.from_pixels, other.from_pixels):
        return None
    return _by_type(
        "tail cuts", one.tail_cuts_pe, other.tail_cuts_pe, lambda pe: f"{pe[0]:g},{pe[1]:g} p.e."
    )


def _time_cleaning(one: Setup, other: Setup) -> str | None:
    def shown(cleaning: tuple[float, int] | None) -> str:
        return f"{cleaning[0]:g} ns to {cleaning[1]} neighbour(s)" if cleaning else "none"

    if any(setup.tail_cuts_pe is None or setup.from_pixels is False for setup in (one, other)):
        return None
    if one.time_cleaning == other.time_cleaning:
        return None
    return f"a time cleaning of {shown(one.time_cleaning)} against {shown(other.time_cleaning)}"


def _size_cut(one: Setup, other: Setup) -> str | None:
    if None in (one.min_size_pe, other.min_size_pe) or one.min_size_pe == other.min_size_pe:
        return None
    return f"a size cut of {one.min_size_pe:g} p.e. against {other.min_size_pe:g} p.e."


def _distance_cut(one: Setup, other: Setup) -> str | None:
    def shown(degrees: float) -> str:
        return f"{degrees:.4g}°" if math.isfinite(degrees) else "none"

    return _by_type("a distance cut", one.max_distance_deg, other.max_distance_deg, shown)


def _by_type[T](
    cut: str, one: dict[str, T] | None, other: dict[str, T] | None, shown: Callable[[T], str]
) -> str | None:
    if one is None or other is None:
        return None
    for kind in sorted({*one, *other}):
        ours, theirs = (values.get(kind, values.get(ANY_TYPE)) for values in (one, other))
        if ours is not None and theirs is not None and shown(ours) != shown(theirs):
            scope = "" if kind == ANY_TYPE else f" for {kind}"
            return f"{cut} of {shown(ours)} against {shown(theirs)}{scope}"
    return None


def _tables(one: Setup, other: Setup) -> str | None:
    if not one.tables or not other.tables or set(one.tables) & set(other.tables):
        return None
    if one.tables_name == other.tables_name:
        return f"other lookup tables, though both were called {one.tables_name}"
    return f"the lookup tables {one.tables_name} against {other.tables_name}"


def _atmosphere(one: Setup, other: Setup) -> str | None:
    if None in (one.atmosphere, other.atmosphere) or one.atmosphere == other.atmosphere:
        return None
    return f"another atmosphere, {one.atmosphere} against {other.atmosphere}"


def _own_parameters(one: Setup, other: Setup) -> str | None:
    ours, theirs = one.own_parameters or {}, other.own_parameters or {}
    for name in sorted(ours.keys() & theirs.keys()):
        if ours[name] != theirs[name]:
            return f"another version of the function of {name}, {ours[name]} against {theirs[name]}"
    return None
