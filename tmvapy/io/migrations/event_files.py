"""What files of images, of events and of lookup tables in format 1 tell, in today's terms."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.hashing import hash_columns
from tmvapy.core.lineage import ANY_TYPE, US_STANDARD, Origin, Setup


def origins_in_format_1(provenances: list[dict[str, Any]]) -> list[Origin]:
    """The runs of those parts of a merged file that are of format 1, and so have no lineage tree."""
    return [
        origin
        for provenance in provenances
        if provenance["format_version"] == 1 and provenance["command"] in ("convert", "simulate")
        for origin in _origins(provenance)
    ]


def _origins(provenance: dict[str, Any]) -> list[Origin]:
    """As much of the lineage as the provenance of a file of format 1 tells."""
    known: dict[str, Any] = {}
    if cuts := provenance.get("image_cuts"):
        known = cuts | {"program": "tmvapy"}
        known["max_distance_deg"] = {ANY_TYPE: cuts["max_distance_deg"]}
    if tables := provenance.get("tables"):
        known |= {"tables": [tables["sha256"]], "tables_name": tables["name"].rpartition("/")[2]}
    if provenance.get("atmosphere") == US_STANDARD:
        known["atmosphere"] = US_STANDARD
    setup = Setup.model_validate(known)
    events = provenance.get("events") or provenance["counts"]["events"]
    first, *others = provenance.get("simulations") or [None]
    return [Origin(setup, events, first), *(Origin(setup, 0, thrown) for thrown in others)]


def setups_of_tables(header: dict[str, Any]) -> tuple[Setup]:
    """Format 1 does not tell the array, and has one distance cut for every camera."""
    distances = {ANY_TYPE: header["cuts"]["max_distance_deg"]}
    known = {"from_pixels": header["from_pixels"], "max_distance_deg": distances}
    return (Setup.model_validate(header["cuts"] | known),)


def key_in_format_1(events: Mapping[str, Any]) -> Array:
    """Each event's shower key. It depended on the direction, and knew no number of a shower."""
    names = ("true_energy_tev", "true_alt_deg", "true_xmax_g_cm2")
    truth = [np.asarray(events[name], np.float32) for name in names]
    numbers = events["runNumber"], np.where(np.isfinite(truth[0]), 0, events["eventNumber"])
    columns = [np.asarray(values, np.int64).view(np.uint64) for values in numbers]
    columns += [np.nan_to_num(values).view(np.uint32) for values in truth]
    return (hash_columns(columns) >> 11).astype(np.int64)


def layout_from_format_1(old: dict[str, Any]) -> dict[str, Any]:
    """The description of the array in a file of images. Format 1 had a camera per type."""
    cameras = [
        {"x_deg": x, "y_deg": y, "width_deg": math.nan}
        | {"telescopes": [number for number, kind, *_ in old["telescopes"] if kind == name]}
        for name, (x, y) in old["cameras"].items()
    ]
    telescopes = [[*telescope, math.nan] for telescope in old["telescopes"]]
    new = {"format_version": 2, "is_complete": True, "cameras": cameras, "telescopes": telescopes}
    return {"place_deg": None} | old | new
