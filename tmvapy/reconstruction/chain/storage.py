"""A chain's folder: ``chain.json``, its index for C++, the lookup tables, and a model folder per stage."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from tmvapy.core.errors import ModelError, OutputError
from tmvapy.core.files import PathLike, digest, write_text
from tmvapy.core.lineage import Setup
from tmvapy.core.locked_folders import has_unfinished_work, holding, is_unused
from tmvapy.core.records import Record, read_record
from tmvapy.mva.analysis.schema import Name
from tmvapy.mva.kinds.recognition import open_model
from tmvapy.mva.kinds.trained import TrainedModel, require_trained
from tmvapy.mva.storage.manifest import CHAIN, MANIFEST, UNFINISHED, is_chain_folder, read_manifest
from tmvapy.mva.training.workspace import RIVAL
from tmvapy.reconstruction.chain.definition import ChainAnalysis
from tmvapy.reconstruction.chain.index import CHAIN_INDEX, chain_index_text
from tmvapy.reconstruction.table_file import Tables, read_tables

TABLES, HELD_OUT_FOLDER, FOLDS_FOLDER = "tables.npz", "held_out", "folds"


class ChainManifest(Record):
    format: Literal["tmvapy-chain"] = "tmvapy-chain"
    format_version: int = 1
    provenance: dict[str, Any]
    engine: str
    #: As it was trained: without the variables that the input did not fill, and calibrated.
    analysis: ChainAnalysis
    #: The folder of the last stage, whose scores and cuts are the chain's.
    last_stage: Name
    #: By stage, the checksums of its forests. A stage that was left out has no entry.
    forests: dict[Name, list[str]]
    tables_sha256: str | None
    #: Of all that decides the last stage's inputs. It stands in the lineage of the chain's events.
    fingerprint: str
    #: How its training events were made.
    setups: list[Setup]
    #: The columns of converted events that it uses, and that training had values for.
    needs: list[str]
    #: Per input of the training: its role and name.
    inputs: list[tuple[str, str]]
    #: On held-out gammas, per bin of true energy.
    resolution: list[dict[str, float | None]]
    notes: list[str]


@dataclass(frozen=True)
class StoredChain:
    path: Path
    manifest: ChainManifest
    #: By stage, for those that have forests.
    models: dict[str, TrainedModel]

    def tables(self) -> Tables | None:
        if self.manifest.tables_sha256 is None:
            return None
        path = self.path / TABLES
        tables = read_tables(path)
        if digest(path) != self.manifest.tables_sha256:
            raise ModelError(f"{path}: is not that of this chain. Run train again to restore it.")
        return tables

    def files(self) -> list[Path]:
        return [path for path in self.path.rglob("*") if path.is_file()]

    def provenance(self) -> dict[str, Any]:
        stated = self.manifest.model_dump(mode="json", include={"provenance", "engine", "forests"})
        last = self.models[self.manifest.last_stage].provenance()
        named = {"name": str(self.path), "fingerprint": self.manifest.fingerprint}
        return named | stated | {"cut_sets": last["cut_sets"]}


def open_chain(folder: PathLike) -> StoredChain:
    path = Path(folder).absolute()
    manifest = read_record(path / CHAIN, ChainManifest, "the manifest of a chain")
    models = {name: require_trained(open_model(path / name)) for name in manifest.forests}
    for name, model in models.items():
        if checksums(model) != manifest.forests[name]:
            raise ModelError(
                f"{model.path}: was trained again apart from its chain, so the later stages no "
                "longer fit it. Train the chain again."
            )
    return StoredChain(path, manifest, models)


def checksums(model: TrainedModel) -> list[str]:
    return [forest.learner.sha256 for forest in model.manifest.bands if forest.learner]


def check_folder(folder: Path) -> None:
    """Refuses a folder whose content is not ours to replace."""
    if folder.exists() and not folder.is_dir():
        raise OutputError(f"{folder}: is a file, and a model is a folder")
    is_ours = is_chain_folder(folder) or has_unfinished_work(folder)
    if (folder / MANIFEST).exists() or (folder.exists() and not is_ours and not is_unused(folder)):
        raise OutputError(f"{folder}: is neither empty nor the folder of a chain. Choose another.")


@contextmanager
def training_in(folder: Path) -> Iterator[Path]:
    """The folder to train in, which starts as a copy of the earlier chain.

    That chain stays whole until the new one has its manifest. Then the new one moves in. A stage
    that a failed training has left is taken up, unless its cuts are no longer the chain's.
    """
    check_folder(folder)
    with holding(folder, RIVAL) as locked:
        work = locked.path / UNFINISHED
        try:
            for stage in [path.parent for path in work.glob(f"*/{MANIFEST}")]:
                if _cuts_of(stage) != _cuts_of(folder / stage.name):
                    stage.replace(locked.staging / stage.name)
            for name in _entries(folder):
                if (folder / name).is_dir() and not (work / name).exists():
                    _copy_whole(folder / name, work / name, locked.staging / ".copy")
            yield work
            names = [*_entries(work), CHAIN]
            earlier = [CHAIN, *_entries(folder), *names]
            locked.publish({name: work / name for name in names}, remove=earlier)
            shutil.rmtree(work)
        finally:
            with suppress(OSError):
                work.rmdir()


def write_manifest(staging: Path, manifest: ChainManifest) -> None:
    """Writes the index for C++, and then the manifest, which marks the chain as finished."""
    tables, forests = [], {}
    if manifest.tables_sha256:
        tables = [read_tables(staging / TABLES).fingerprint(), manifest.tables_sha256]
    for name in manifest.forests:
        bands = require_trained(open_model(staging / name)).manifest.bands
        forests[name] = [band.learner.md5 for band in bands if band.learner and band.result]
    index = chain_index_text(manifest.analysis, manifest.needs, manifest.setups, tables, forests)
    write_text(staging / CHAIN_INDEX, index)
    write_text(staging / CHAIN, manifest.model_dump_json(indent=1) + "\n")


def _entries(folder: Path) -> list[str]:
    """What the chain in ``folder`` has there besides its manifest. A user's own files are not."""
    if not is_chain_folder(folder):
        return []
    manifest = read_record(folder / CHAIN, ChainManifest, "the manifest of a chain")
    names = [*manifest.forests, HELD_OUT_FOLDER, FOLDS_FOLDER, TABLES, CHAIN_INDEX]
    return [name for name in names if (folder / name).exists()]


def _cuts_of(stage: Path) -> dict[str, str]:
    """The cuts that ``optimize`` has stored with a stage, as text."""
    if not (stage / MANIFEST).exists():
        return {}
    with holding(stage, RIVAL):  # which completes what a killed command began to store
        cut_sets = read_manifest(stage).cut_sets
    return {name: cuts.model_dump_json() for name, cuts in cut_sets.items()}


def _copy_whole(folder: Path, copy: Path, partial: Path) -> None:
    """The copy gets its name once it is complete, so that no rerun takes up half of one."""
    try:
        shutil.copytree(folder, partial)
    except shutil.Error as error:  # it lists each file that failed, with the cause last
        raise OutputError(f"cannot write {copy}: {error.args[0][0][-1]}") from error
    copy.parent.mkdir(exist_ok=True)
    partial.replace(copy)
