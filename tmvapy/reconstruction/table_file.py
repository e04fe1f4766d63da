"""The file of lookup tables: numpy's .npz, without pickles. docs/formats.md describes it."""

import hashlib
import json
import math
import zipfile
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.files import atomic
from tmvapy.core.lineage import Setup
from tmvapy.io.migrations.event_files import key_in_format_1, setups_of_tables
from tmvapy.io.shower_keys import key_of_events
from tmvapy.reconstruction.measuring import ImageCuts
from tmvapy.showers.lookup import Binning, Lookup, Plane, zenith_reach
from tmvapy.showers.oak import Oak

FORMAT_VERSION = 2
_FORMAT = "tmvapy-tables"
#: The rows of a table. ``log_energy_per_size`` is ln(E / size), which varies far less than E.
QUANTITIES = {
    "gamma": ("width_deg", "length_deg", "log_energy_per_size"),
    "off": ("width_deg", "length_deg"),
}


@dataclass(frozen=True, repr=False)
class Tables:
    """Lookup tables, with the cuts and the showers that they were filled with."""

    #: By "gamma" or "off", and by telescope type.
    lookups: dict[str, dict[str, Lookup]]
    #: By telescope type, and a and b of ln E = a + b ln E_true for the events' energy.
    oaks: dict[str, Oak]
    oak_bias: tuple[float, float]
    cuts: ImageCuts
    #: How the events that filled them were made, with the cuts in effect.
    setups: tuple[Setup, ...]
    #: Of the showers that filled the tables, sorted.
    shower_keys: Array
    provenance: dict[str, Any]
    format_version: int = FORMAT_VERSION

    def were_filled_by(self, events: dict[str, Array]) -> Array:
        """Per event, whether its shower is among those of the tables."""
        keys = key_of_events(events) if self.format_version > 1 else key_in_format_1(events)
        return self.shower_keys[np.searchsorted(self.shower_keys[:-1], keys)] == keys

    def fingerprint(self) -> str:
        """A hash of the numbers that are looked up. Tables that are filled again alike keep it."""
        types = [*(list(by_type) for by_type in self.lookups.values()), list(self.oaks)]
        state = hashlib.sha256(json.dumps([types, self.oak_bias]).encode())
        for name, values in _arrays(self).items():
            state.update(f"{name}{values.shape}".encode())
            state.update(values.astype("<f8").tobytes())
        return state.hexdigest()

    def __repr__(self) -> str:
        summary = self.summary()
        lines = [
            f"  {kind}, {telescope_type}: {line}"
            for kind in self.lookups
            for telescope_type, line in summary[kind].items()
        ]
        cuts = ", ".join(f"{name} = {value}" for name, value in summary["image cuts"].items())
        return "\n".join(["Lookup tables", *lines, f"  image cuts: {cuts}"])

    def summary(self) -> dict[str, Any]:
        """The images and zenith angles of each table, and the image cuts."""

        def line(lookup: Lookup) -> str:
            zenith = np.degrees(np.arccos(np.minimum(zenith_reach(lookup.cos_zenith)[::-1], 1)))
            images = sum(int(plane.entries.sum()) for plane in lookup.planes)
            bins = len(lookup.planes)
            return (
                f"{images:,} images, zenith {zenith[0]:.1f} to {zenith[1]:.1f} deg in {bins} bin(s)"
            )

        lookups = {
            kind: {t: line(lookup) for t, lookup in by_type.items()}
            for kind, by_type in self.lookups.items()
        }
        distances = {
            name: degrees if math.isfinite(degrees) else "none"
            for setup in self.setups
            for name, degrees in (setup.max_distance_deg or {}).items()
        }
        cuts = asdict(self.cuts) | {"max_distance_deg": distances}
        if not any(setup.time_cleaning for setup in self.setups):
            del cuts["time_limit_ns"], cuts["time_neighbours"]
        if not self.cuts.stored_parameters:
            del cuts["stored_parameters"]
        return {**lookups, "image cuts": cuts}


def _arrays(tables: Tables) -> dict[str, Array]:
    """The arrays of the lookups and of Oak, by their names in the file."""
    arrays = {}

    def add(prefix: str, part: Binning | Plane | Oak) -> None:
        for name, value in vars(part).items():
            if isinstance(value, Binning):
                add(f"{prefix}/{name}", value)
            else:
                arrays[f"{prefix}/{name}"] = value

    for kind, lookups in tables.lookups.items():
        for number, lookup in enumerate(lookups.values()):
            add(f"{kind}/{number}/cos_zenith", lookup.cos_zenith)
            for index, plane in enumerate(lookup.planes):
                add(f"{kind}/{number}/{index}", plane)
    for number, oak in enumerate(tables.oaks.values()):
        add(f"oak/{number}", oak)
    return arrays


def write_tables(path: Path, tables: Tables) -> None:
    arrays = {"shower_keys": tables.shower_keys} | _arrays(tables)
    header = {
        "format": _FORMAT,
        "format_version": FORMAT_VERSION,
        "types": {kind: list(lookups) for kind, lookups in tables.lookups.items()},
        "quantities": QUANTITIES,
        "oak": {"types": list(tables.oaks), "bias": tables.oak_bias},
        "cuts": asdict(tables.cuts),
        "setups": [json.loads(setup.model_dump_json()) for setup in tables.setups],
        "provenance": tables.provenance,
    }
    with atomic(path) as partial, partial.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, header=json.dumps(header), **arrays)


def read_tables(path: Path) -> Tables:
    try:
        with path.open("rb") as file:
            return _parse(path, np.load(file))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
    except (ValueError, KeyError, IndexError, EOFError, zipfile.BadZipFile) as error:
        raise InputError(
            f"{path}: not a file of lookup tables from 'tmvapy tables', or damaged"
        ) from error


def _parse(path: Path, stored: Any) -> Tables:
    header = json.loads(str(stored["header"]))
    if header["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path}: has format version {header['format_version']}. Upgrade tmvapy.")

    def binning(prefix: str) -> Binning:
        return Binning(stored[f"{prefix}/edges"], stored[f"{prefix}/centres"])

    def plane(prefix: str) -> Plane:
        arrays = (stored[f"{prefix}/{name}"] for name in ("entries", "mean", "spread"))
        return Plane(binning(f"{prefix}/size"), binning(f"{prefix}/impact"), *arrays)

    def lookup(prefix: str) -> Lookup:
        zenith = binning(f"{prefix}/cos_zenith")
        return Lookup(zenith, tuple(plane(f"{prefix}/{i}") for i in range(len(zenith.centres))))

    def oak(prefix: str) -> Oak:
        axes = {
            name: binning(f"{prefix}/{name}")
            for name in ("ln_energy", "impact", "depth", "cos_zenith")
        }
        return Oak(**axes, ln_charge=stored[f"{prefix}/ln_charge"])

    oaks = {name: oak(f"oak/{number}") for number, name in enumerate(header["oak"]["types"])}
    lookups = {
        kind: {name: lookup(f"{kind}/{number}") for number, name in enumerate(types)}
        for kind, types in header["types"].items()
    }
    cuts = ImageCuts(**header["cuts"])
    return Tables(
        lookups,
        oaks,
        tuple(header["oak"]["bias"]),
        cuts,
        _setups(header),
        stored["shower_keys"],
        header["provenance"],
        header["format_version"],
    )


def _setups(header: dict[str, Any]) -> tuple[Setup, ...]:
    if header["format_version"] > 1:
        return tuple(Setup.model_validate_json(json.dumps(setup)) for setup in header["setups"])
    return setups_of_tables(header)
