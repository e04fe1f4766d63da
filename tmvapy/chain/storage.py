"""A chain's folder: ``chain.json``, its index for C++, the lookup tables, and a model folder per stage."""

import json
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from tmvapy.chain.definition import ChainAnalysis, Stage
from tmvapy.chain.fitting import converted_columns
from tmvapy.chain.manifest import ChainManifest, read_chain_manifest
from tmvapy.core.errors import OutputError
from tmvapy.core.files import write_text
from tmvapy.core.lineage import Setup
from tmvapy.core.locked_folders import has_unfinished_work, holding, is_unused
from tmvapy.mva.kinds.recognition import open_banded
from tmvapy.mva.kinds.trained import TrainedModel, require_trained
from tmvapy.mva.storage.index import as_text, one_line
from tmvapy.mva.storage.manifest import CHAIN, MANIFEST, UNFINISHED, is_chain_folder, read_manifest
from tmvapy.mva.training.workspace import RIVAL
from tmvapy.reconstruction.columns import OPTIONAL_COLUMNS
from tmvapy.reconstruction.table_file import read_tables

TABLES, HELD_OUT_FOLDER, FOLDS_FOLDER = "tables.npz", "held_out", "folds"

CHAIN_INDEX = "chain.xml"
#: Compared with ChainIndex::kVersion in macros/tmvapy/ChainIndex.h.
_VERSION = 2
#: The parts of a lineage that are not compared value by value. ``convert`` checks the array.
_NO_SETTINGS = {
    "telescopes",
    "lists_all_telescopes",
    "tables",
    "tables_name",
    "flat_format",
    "cameras",
}


def held_out_file(chain: Path, role: str) -> Path:
    return chain / HELD_OUT_FOLDER / f"{role}.root"


def triggered_file(chain: Path) -> Path:
    """The truth of all gammas of the training, and which of them were held out."""
    return chain / HELD_OUT_FOLDER / "triggered.root"


def images_file(chain: Path) -> Path:
    """The images of some or all held-out gammas."""
    return chain / HELD_OUT_FOLDER / "signal_images.root"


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
        bands = require_trained(open_banded(staging / name)).manifest.bands
        forests[name] = [band.learner.md5 for band in bands if band.learner and band.result]
    index = chain_index_text(manifest.analysis, manifest.needs, manifest.setups, tables, forests)
    write_text(staging / CHAIN_INDEX, index)
    write_text(staging / CHAIN, manifest.model_dump_json(indent=1) + "\n")


def _entries(folder: Path) -> list[str]:
    """What the chain in ``folder`` has there besides its manifest. A user's own files are not."""
    if not is_chain_folder(folder):
        return []
    manifest = read_chain_manifest(folder)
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


def chain_index_text(
    analysis: ChainAnalysis,
    needs: Sequence[str],
    setups: Sequence[Setup],
    tables: Sequence[str],
    forests: Mapping[str, Sequence[str]],
) -> str:
    """The content of ``chain.xml``, given the tables' fingerprints and each stage's MD5 sums."""
    root = Element("TmvapyChain", version=str(_VERSION))
    for fingerprint in tables:
        SubElement(root, "Tables", fingerprint=fingerprint)
    for setup in setups:
        _add_setup(root, setup)
    for name in converted_columns(analysis):
        use = "filled" if name in needs else "missing" if name in OPTIONAL_COLUMNS else "present"
        SubElement(root, "Column", name=name, use=use)
    for stage in analysis.stages:
        _add_stage(root, stage, forests.get(stage.name, ()))
    return as_text(root)


def _add_setup(root: Element, setup: Setup) -> None:
    element = SubElement(root, "Setup")
    known = json.loads(setup.model_dump_json(exclude=_NO_SETTINGS, exclude_none=True))
    if setup.from_pixels:
        known.setdefault("time_cleaning", None)  # here None does not mean unknown
    for key, setting in known.items():
        by_type = setting if isinstance(setting, dict) else {"": setting}
        for telescope_type, value in by_type.items():
            text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
            SubElement(element, "Setting", key=key, type=telescope_type, value=text)


def _add_stage(root: Element, stage: Stage, checksums: Sequence[str]) -> None:
    element = SubElement(root, "Stage", name=stage.name, rows=stage.rows)
    for name in stage.working:
        SubElement(element, "Working", name=name)
    for name, formula in stage.inputs.items():
        SubElement(element, "Input", name=name, expression=one_line(formula))
    for md5 in checksums:
        SubElement(element, "Forest", md5=md5)
    for name in stage.estimates.values():
        SubElement(element, "Estimate", name=name)
    for name, formula in stage.results.items():
        SubElement(element, "Result", name=name, expression=one_line(formula))
