"""The FITS files of GADF 0.3: a run's events with its response, and the two index files."""

import gzip
import hashlib
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from astropy import units as u
from astropy.io import fits
from astropy.table import QTable, vstack
from astropy.time import Time

from tmvapy.core.files import atomic
from tmvapy.core.version import __version__
from tmvapy.io.source import reading
from tmvapy.io.times import as_seconds, as_time, offline
from tmvapy.observations.dl3.folder import HDU_INDEX, OBS_INDEX
from tmvapy.observations.runs import ObservedRun
from tmvapy.response.gadf import GADF, header_text
from tmvapy.response.selection import passes_cuts

#: Times count from the start of 2001 in UTC, as those of H.E.S.S. and Fermi do.
_REFERENCE_MJD = (51910, 64.184 / 86400)
_TIME_CARDS = {
    "MJDREFI": _REFERENCE_MJD[0],
    "MJDREFF": _REFERENCE_MJD[1],
    "TIMEUNIT": "s",
    "TIMESYS": "TT",
    "TIMEREF": "LOCAL",
}
_HDU_TYPES = {
    "events": "events",
    "gti": "gti",
    "aeff_2d": "aeff",
    "edisp_2d": "edisp",
    "psf_table": "psf",
    "bkg_2d": "bkg",
    "rad_max_2d": "rad_max",
}
_INDEXED_DEGREES = ("RA_PNT", "DEC_PNT", "ALT_PNT", "AZ_PNT", "RA_OBJ", "DEC_OBJ")
_INDEXED_SECONDS = ("TSTART", "TSTOP", "ONTIME", "LIVETIME")
_INDEXED_OTHERS = ("OBS_MODE", "DEADC", "DATE-OBS", "TIME-OBS", "DATE-END", "TIME-END", "TELESCOP")
_SITE = ("GEOLON", "GEOLAT", "ALTITUDE")


@dataclass(frozen=True)
class WrittenRun:
    """What the index files need to know of a run's file."""

    path: Path
    #: The header of its events.
    header: Any
    #: The name of each table, by its HDU_CLASS.
    names: dict[str, str]
    safe_tev: tuple[float, float]


def instrument_cards(run: ObservedRun) -> dict[str, Any]:
    instrument = header_text(run.instrument)
    return {
        "OBS_ID": run.obs_id,
        "TELESCOP": instrument,
        "INSTRUME": instrument,
        "ORIGIN": instrument,
        "CREATOR": f"tmvapy {__version__}",
    }


def event_tables(
    run: ObservedRun, events: pd.DataFrame, cards: Mapping[str, Any]
) -> dict[str, Any]:
    """The list of the events that pass the cuts, and the good time intervals, by their HDU_CLASS."""
    events = events[passes_cuts(events)]
    columns = {
        "EVENT_ID": events.eventNumber.to_numpy(np.int64),
        "TIME": _elapsed(events.time_s.to_numpy()),
        "RA": events.ra_deg.to_numpy(float) * u.deg,
        "DEC": events.dec_deg.to_numpy(float) * u.deg,
        "ENERGY": events.energy_tev.to_numpy(np.float32) * u.TeV,
        "MULTIP": events.n_images.to_numpy(np.int16),
    }
    if "zeta" in events:
        columns["ZETA"] = events.zeta.to_numpy(np.float32)
    start, stop = _elapsed(as_seconds(run.gti)).T
    tables = {
        "events": fits.BinTableHDU(QTable(columns), name="EVENTS"),
        "gti": fits.BinTableHDU(QTable({"START": start, "STOP": stop}), name="GTI"),
    }
    for table in tables.values():
        table.header.update({**GADF, "HDUCLAS1": table.name, **_TIME_CARDS, **cards})
    tables["events"].header.update(_run_cards(run))
    return tables


def _elapsed(time_s: Any) -> Any:
    return (time_s - as_seconds(Time(*_REFERENCE_MJD, format="mjd", scale="tt"))) * u.s


def _dead_time_origin(run: ObservedRun) -> str:
    if run.is_dead_time_measured:
        return "measured from the gaps between events"
    return "given" if run.has_dead_time else "not recorded: LIVETIME is ONTIME"


def _run_cards(run: ObservedRun) -> dict[str, Any]:
    ends_s = as_seconds(run.gti).ravel()[[0, -1]]
    (altitude,), (azimuth,) = run.alt_az_deg(as_time([ends_s.mean()]))
    with offline():
        start, stop = as_time(ends_s).tt.isot.tolist()
    return {
        **dict(zip(("TSTART", "TSTOP"), _elapsed(ends_s).value.tolist(), strict=True)),
        "DATE-OBS": start,
        "TIME-OBS": start.partition("T")[2],
        "DATE-END": stop,
        "TIME-END": stop.partition("T")[2],
        "ONTIME": run.ontime_s,
        "LIVETIME": run.livetime_s,
        "DEADC": run.livetime_s / run.ontime_s,
        "DEADTIME": _dead_time_origin(run),
        "OBS_MODE": "POINTING",
        "RA_PNT": float(run.pointing.ra.deg),
        "DEC_PNT": float(run.pointing.dec.deg),
        "ALT_PNT": float(altitude),
        "AZ_PNT": float(azimuth),
        "RADECSYS": "ICRS",
        "EQUINOX": 2000.0,
        **dict(zip(_SITE, run.geodetic, strict=True)),
    }


def content_of(tables: Mapping[str, Any]) -> str:
    """A checksum of the tables, without the date of their making."""
    checksum = hashlib.sha256()
    for table in tables.values():
        cards = [(key, value) for key, value in table.header.items() if key != "DATE"]
        checksum.update(repr(cards).encode() + table.data.tobytes())
    return checksum.hexdigest()


def holds(path: Path, content: str) -> bool:
    """Whether ``path`` is a whole file of ``write_tables`` with this content."""
    with suppress(OSError, EOFError, ValueError, zlib.error):
        return bool(
            fits.Header.fromstring(gzip.decompress(path.read_bytes())[:2880]).get("CONTENT")
            == content
        )
    return False


def write_tables(path: Path, tables: Sequence[Any], content: str = "") -> None:
    primary = fits.PrimaryHDU()
    if content:
        primary.header["CONTENT"] = content
    with atomic(path, tidy=False) as partial, gzip.open(partial, "wb", 6) as file:
        fits.HDUList([primary, *tables]).writeto(file)


def write_indices(folder: Path, runs: Sequence[WrittenRun], added_to: Path | None) -> None:
    """Writes the index of the runs and that of their tables, with the others in ``added_to``."""
    headers = [run.header for run in runs]

    def column(key: str) -> Any:
        return np.array([header[key] for header in headers])

    observations = {
        "OBS_ID": column("OBS_ID"),
        **{key: column(key) * u.deg for key in _INDEXED_DEGREES if key in headers[0]},
        "ZEN_PNT": (90 - column("ALT_PNT")) * u.deg,
        **{key: column(key) * u.s for key in _INDEXED_SECONDS},
        **{key: column(key) for key in _INDEXED_OTHERS},
        "EVENT_COUNT": column("NAXIS2"),
        "SAFE_ENERGY_LO": [run.safe_tev[0] for run in runs] * u.TeV,
        "SAFE_ENERGY_HI": [run.safe_tev[1] for run in runs] * u.TeV,
    }

    rows = [
        (run.header["OBS_ID"], _HDU_TYPES[kind], kind, ".", run.path.name, name)
        for run in runs
        for kind, name in run.names.items()
    ]
    names = ("OBS_ID", "HDU_TYPE", "HDU_CLASS", "FILE_DIR", "FILE_NAME", "HDU_NAME")
    of_runs, of_tables = QTable(observations), QTable(rows=rows, names=names)
    if added_to:
        of_runs = _joined(added_to / OBS_INDEX, of_runs)
        of_tables = _joined(added_to / HDU_INDEX, of_tables)
    site = {key: headers[0][key] for key in _SITE}
    write_tables(folder / OBS_INDEX, [_index("OBS", of_runs, _TIME_CARDS | site)])
    write_tables(folder / HDU_INDEX, [_index("HDU", of_tables, {})])


def _joined(path: Path, rows: Any) -> Any:
    """The index in ``path`` with ``rows`` in place of any of the same runs, sorted by run."""
    with reading(str(path)):
        earlier = QTable.read(path, character_as_bytes=False)
    earlier.meta.clear()
    joined = vstack([earlier[~np.isin(earlier["OBS_ID"], rows["OBS_ID"])], rows])
    return joined[np.argsort(joined["OBS_ID"], kind="stable")]


def _index(kind: str, table: Any, cards: Mapping[str, Any]) -> Any:
    index = fits.BinTableHDU(table, name=f"{kind}_INDEX")
    index.header.update({**GADF, "HDUCLAS1": "INDEX", "HDUCLAS2": kind, **cards})
    return index
