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
from tmvapy.core.locked_folders import holding
from tmvapy.core.records import Record, read_record
from tmvapy.mva.analysis.schema import Name
from tmvapy.mva.kinds.recognition import open_model
from tmvapy.mva.kinds.trained import TrainedModel, require_trained
from tmvapy.mva.storage.manifest import CHAIN, UNFINISHED, is_chain_folder
from tmvapy.reconstruction.chain.definition import ChainAnalysis
from tmvapy.reconstruction.chain.index import CHAIN_INDEX, chain_index_text
from tmvapy.reconstruction.table_file import Tables, read_tables

TABLES, HELD_OUT_FOLDER, FOLDS_FOLDER = "tables.npz", "held_out", "folds"
_LOCK = ".chain.lock"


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
    is_ours = is_chain_folder(folder) or (folder / _LOCK).exists()
    if folder.exists() and not is_ours and any(folder.iterdir()):
        raise OutputError(f"{folder}: is neither empty nor the folder of a chain. Choose another.")


@contextmanager
def training_in(folder: Path) -> Iterator[Path]:
    """The folder to train in, which starts as a copy of the earlier chain.

    That chain stays whole until the new one has its manifest. Then the new one moves in. If that
    is cut short, the next training completes it.
    """
    check_folder(folder)
    staging = folder.absolute() / UNFINISHED
    with holding(folder, _LOCK, UNFINISHED):
        try:
            _move_in(staging)
            for entry in _entries(folder):
                if entry.is_dir() and not (staging / entry.name).exists():
                    _copy_whole(entry, staging / entry.name)
            yield staging
            _move_in(staging)
        finally:
            with suppress(OSError):
                staging.rmdir()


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


def _entries(folder: Path) -> list[Path]:
    """What the chain in ``folder`` has there besides its manifest. A user's own files are not."""
    if not is_chain_folder(folder):
        return []
    manifest = read_record(folder / CHAIN, ChainManifest, "the manifest of a chain")
    names = [*manifest.forests, HELD_OUT_FOLDER, FOLDS_FOLDER, TABLES, CHAIN_INDEX]
    return [folder / name for name in names if (folder / name).exists()]


def _copy_whole(folder: Path, copy: Path) -> None:
    """The copy gets its name once it is complete, so that no rerun takes up half of one."""
    partial = copy.with_name(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    try:
        shutil.copytree(folder, partial)
    except shutil.Error as error:  # it lists each file that failed, with the cause last
        raise OutputError(f"cannot write {copy}: {error.args[0][0][-1]}") from error
    partial.replace(copy)


def _move_in(staging: Path) -> None:
    """Puts a finished chain in the place of the earlier one. Its manifest comes last."""
    if not is_chain_folder(staging):
        return
    folder, replaced = staging.parent, staging / ".replaced"
    shutil.rmtree(replaced, ignore_errors=True)
    replaced.mkdir()
    earlier = _entries(folder)
    (folder / CHAIN).unlink(missing_ok=True)
    for entry in earlier:
        entry.replace(replaced / entry.name)
    for entry in _entries(staging):
        if (folder / entry.name).exists():
            (folder / entry.name).replace(replaced / entry.name)
        entry.replace(folder / entry.name)
    (staging / CHAIN).replace(folder / CHAIN)
    shutil.rmtree(staging)
