"""The spectra that simulated showers are weighted to, as pyirf has them."""

from typing import Literal

import numpy as np

from tmvapy.core import defaults
from tmvapy.core.arrays import Array
from tmvapy.core.errors import needing

type Particle = Literal["gamma", "proton", "electron", "helium"]

#: dN/dE at 1 TeV, per TeV, m² and s: HEGRA's Crab, and protons per steradian.
CRAB, PROTONS, INDEX = defaults.CRAB_FLUX, 9.8e-2, defaults.CRAB_INDEX
#: By sim_telarray's numbers, and CORSIKA's for a proton.
PARTICLES: dict[int, Particle] = {
    0: "gamma",
    1: "electron",
    14: "proton",
    101: "proton",
    402: "helium",
}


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
