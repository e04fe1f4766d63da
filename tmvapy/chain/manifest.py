"""``chain.json``, the record of a trained chain. docs/formats.md describes it."""

import hashlib
import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from tmvapy.chain.definition import ChainAnalysis
from tmvapy.chain.filling import Filling
from tmvapy.core.lineage import Setup
from tmvapy.core.records import Record, read_record
from tmvapy.mva.analysis.schema import Name
from tmvapy.mva.storage.manifest import CHAIN
from tmvapy.mva.storage.migrations import chain_from_format_1


class ChainManifest(Record):
    format: Literal["tmvapy-chain"] = "tmvapy-chain"
    format_version: int = 2
    provenance: dict[str, Any]
    engine: str
    #: As it was trained: without the variables that the input did not fill, and calibrated.
    analysis: ChainAnalysis
    #: The folder of the last stage, whose scores and cuts are the chain's.
    last_stage: Name
    #: By stage, the checksums of its forests. A stage that was left out has no entry.
    forests: dict[Name, list[str]]
    tables_sha256: str | None
    #: A hash of all that decides its results, but for the cuts of ``optimize``.
    fingerprint: str
    #: A hash of all that decides the last stage's inputs. It stands in the lineage of its events.
    reconstruction: str
    #: How its training events were made.
    setups: list[Setup]
    #: Of the columns that only some inputs give: those that it reads, and its training had.
    needs: list[str]
    #: Those that its training lacked. They count as missing in every input.
    ignores: list[str] = []
    #: By the code of a telescope's type.
    filling: dict[int, Filling]
    #: The least and the greatest of its training's gammas. Format 1 did not record them.
    zenith_deg: tuple[float, float] | None = None
    #: Per input of the training: its role and name.
    inputs: list[tuple[str, str]]
    #: On held-out gammas, per bin of true energy.
    resolution: list[dict[str, float | None]]
    notes: list[str]


def fingerprint_of(*parts: object) -> str:
    text = json.dumps(parts, default=lambda part: BaseModel.model_dump(part, mode="json"))
    return hashlib.sha256(text.encode()).hexdigest()


def read_chain_manifest(folder: Path) -> ChainManifest:
    return read_record(
        folder / CHAIN, ChainManifest, "the manifest of a chain", [chain_from_format_1]
    )
