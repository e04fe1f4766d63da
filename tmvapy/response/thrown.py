"""The showers that a simulation threw, and those that nature sends, to which they are weighted."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import ConfigDict, Field, ValidationError, model_validator

from tmvapy.core import defaults
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, needing
from tmvapy.core.settings import Settings, describe, read_toml
from tmvapy.io.source import Source
from tmvapy.mva.analysis.schema import Role

type Particle = Literal["gamma", "proton", "electron", "helium"]

#: dN/dE at 1 TeV, per TeV, m² and s, as pyirf has them: the Crab of Aharonian et al. (2004), ApJ 614,
#: and the protons per steradian of CTA's description of its Prod3b response, section 4.3.1.
CRAB, PROTONS, INDEX = defaults.CRAB_FLUX, 9.8e-2, defaults.CRAB_INDEX
#: By sim_telarray's numbers, and CORSIKA's for a proton.
PARTICLES: dict[int, Particle] = {
    0: "gamma",
    1: "electron",
    14: "proton",
    101: "proton",
    402: "helium",
}
Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]
#: The particles that each class may hold.
_CLASSES = {"signal": ("gamma",), "background": ("proton", "electron", "helium")}
#: Directions in a ring no wider than this have one offset, as those of a point source do.
ONE_OFFSET_DEG = 0.11


def cone_sr(half_angle_deg: Array | float) -> Array:
    return 2 * np.pi * (1 - np.cos(np.radians(half_angle_deg)))


def cosmic_flux(particle: Particle, energy_tev: Array) -> Array:
    """dN/dE of one kind of cosmic ray, per TeV, m², s and steradian."""
    protons = PROTONS * energy_tev**INDEX
    if particle == "proton":
        return protons
    with needing("pyirf", "a background of electrons or helium"):
        from pyirf import spectral
    from astropy import units as u

    energy, unit = energy_tev * u.TeV, spectral.DIFFUSE_FLUX_UNIT
    if particle == "electron":
        return spectral.IRFDOC_ELECTRON_SPECTRUM(energy).to_value(unit)
    # pyirf has helium only in a sum with the protons.
    return np.maximum(spectral.DAMPE_P_He_SPECTRUM(energy).to_value(unit) - protons, 0)


class Run(Settings):
    """What one run threw. Cores are uniform in a disc across the axis, and directions in a cone."""

    model_config = ConfigDict(frozen=True)

    thrown: Positive
    energy_tev: tuple[Positive, Positive]
    spectral_index: Annotated[float, Field(le=0, ge=-10)]
    radius_m: Positive
    view_cone_deg: Annotated[float, Field(ge=0, le=90)]
    #: No direction lies closer than this to the cone's centre, which makes the cone a ring.
    inner_cone_deg: Annotated[float, Field(ge=0, le=90)] = 0
    #: Of the cone's centre from the pointing.
    offset_deg: float = 0
    #: The range of the pointing, and the number of the run, where they are known.
    zenith_deg: tuple[float, float] | None = None
    run: int | None = None
    #: That of the pointing, if it is known and the same for all showers.
    azimuth_deg: Annotated[float, Field(allow_inf_nan=False)] | None = None
    particle: Particle | None = None

    @model_validator(mode="after")
    def _rising(self) -> Self:
        if self.energy_tev[0] >= self.energy_tev[1]:
            raise ValueError("energy_tev must be a rising pair")
        if self.zenith_deg and not 0 <= self.zenith_deg[0] <= self.zenith_deg[1] <= 90:
            raise ValueError("zenith_deg must be a rising pair, from 0 to 90")
        if self.inner_cone_deg > self.view_cone_deg:
            raise ValueError("inner_cone_deg must not exceed view_cone_deg")
        return self

    @property
    def has_one_offset(self) -> bool:
        return self.view_cone_deg - self.inner_cone_deg <= ONE_OFFSET_DEG

    @property
    def solid_angle_sr(self) -> float:
        return float(cone_sr(self.view_cone_deg) - cone_sr(self.inner_cone_deg))

    def below(self, energy_tev: Array) -> Array:
        """The showers per m² under each energy."""
        (low, high), power = self.energy_tev, self.spectral_index + 1
        ratios = np.append(np.clip(energy_tev, low, high), high) / low
        integrals = np.log(ratios) if power == 0 else (ratios**power - 1) / power
        return integrals[:-1] / integrals[-1] * self.thrown / (math.pi * self.radius_m**2)

    def density(self, energy_tev: Array) -> Array:
        """The showers per m² and TeV. Stored energies are rounded, so the limits have some play."""
        (low, high), power = self.energy_tev, self.spectral_index + 1
        integral = math.log(high / low) if power == 0 else (high**power - low**power) / power
        inside = (energy_tev >= low * (1 - 1e-6)) & (energy_tev <= high * (1 + 1e-6))
        share = np.where(inside, energy_tev**self.spectral_index / integral, 0)
        return share * self.thrown / (math.pi * self.radius_m**2)

    def share_within(self, zenith_deg: tuple[float, float]) -> float:
        assert self.zenith_deg
        low, high = self.zenith_deg
        if low == high:
            return float(zenith_deg[0] <= low < zenith_deg[1])
        return max(min(high, zenith_deg[1]) - max(low, zenith_deg[0]), 0) / (high - low)


def filled_offsets(runs: Sequence[Run]) -> tuple[float, float]:
    """The distances from the camera's centre between which every run fills all directions."""
    holes = [run.inner_cone_deg + abs(run.offset_deg) for run in runs if run.inner_cone_deg]
    return max(holes, default=0), min(run.view_cone_deg - abs(run.offset_deg) for run in runs)


class ThrownFile(Settings):
    """For inputs that do not say what was thrown. Each table holds for every file of its class."""

    signal: Run | None = None
    background: Run | None = None

    @model_validator(mode="after")
    def _counts_showers(self) -> Self:
        runs = [run for run in (self.signal, self.background) if run]
        if not runs:
            raise ValueError("it has neither a [signal] nor a [background] table")
        if not all(run.thrown.is_integer() for run in runs):
            raise ValueError("thrown must be a whole number, without marks for thousands")
        return self


def runs_of(
    source: Source, role: Role, described: Path | None, events: int, files: float = 1
) -> list[Run]:
    """What was thrown for the ``events`` rows of ``source``, by ``described`` or by its lineage.

    ``described`` holds for one file, and ``source`` stands for so many ``files``.
    """
    if described:
        try:
            if run := getattr(ThrownFile.model_validate(read_toml(described)), role):
                return [run.model_copy(update={"thrown": run.thrown * files})]
        except ValidationError as error:
            raise ConfigError(
                "\n".join(f"{described}: {line}" for line in describe(error))
            ) from error
    origins = source.lineage()
    records = [origin.thrown for origin in origins if origin.thrown]
    advice = "Describe its simulation with --thrown FILE.toml."
    if not records:
        raise InputError(
            f"{source.name}: does not say how many showers were thrown, so it gives no rates. "
            f"{advice} A source's page alone, dl3 --page-only, needs none."
        )
    recorded = sum(origin.events for origin in origins if origin.thrown)
    if recorded != events:
        raise InputError(
            f"{source.name}: has {events:,} events, and says what was thrown for {recorded:,}. "
            f"Give the files that it was merged or selected from. Or else: {advice}"
        )
    return [_recorded_run(source.name, role, record) for record in records]


def _recorded_run(name: str, role: Role, record: dict[str, Any]) -> Run:
    record = {"run": record.get("seed")} | record
    if "particle" in record:
        record["particle"] = particle_of(name, role, record["particle"])
    if "unusable" in record:
        raise InputError(f"{name}: run {record['run']} gives no rates: {record['unusable']}")
    try:
        return Run(**{key: value for key, value in record.items() if key in Run.model_fields})
    except ValidationError as error:
        raise InputError(f"{name}: its simulation gives no rates: {describe(error)[0]}") from error


def particle_of(name: str, role: Role, given: str | float) -> Particle:
    """The particle that an input names or numbers. Raises InputError if its class has no such."""
    label = given if isinstance(given, str) else f"particle {given:.0f}"
    for number, particle in PARTICLES.items():
        if label in (particle, f"particle {number}"):
            if particle in _CLASSES[role]:
                return particle
            if particle in ("gamma", "proton"):
                label = f"{particle}s"
            break
    expected = "gammas" if role == "signal" else "protons, electrons or helium"
    raise InputError(
        f"{name}: is given as {role}, and holds {label}. Its rates are those of {expected}."
    )
