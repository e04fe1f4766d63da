"""The events of a chain, for the commands that judge it.

Those score with the chain's last stage, as with any model. ``chain_events`` gives them its input.
"""

import os
import shutil
import tempfile
import weakref
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any

from tmvapy.core.errors import InputError, ModelError, check_all
from tmvapy.core.files import PathLike, is_url
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.inputs import find_files, magic
from tmvapy.io.root.files import RootFile
from tmvapy.io.root.writing import read_provenance
from tmvapy.io.same_files import Content, files_once
from tmvapy.io.source import Source
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.storage.manifest import is_chain_folder
from tmvapy.reconstruction.apply import apply
from tmvapy.reconstruction.chain.storage import HELD_OUT_FOLDER, StoredChain, open_chain


def chain_of(model: StoredModel) -> StoredChain | None:
    """The chain whose last stage ``model`` is, if there is one."""
    folder = model.path.absolute()
    if not is_chain_folder(folder.parent):
        return None
    chain = open_chain(folder.parent)
    return chain if chain.manifest.last_stage == folder.name else None


def chain_events(
    chain: StoredChain,
    inputs: Any,
    *,
    mapping: PathLike | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
) -> list[Source]:
    """Per file, its events as ``apply`` writes them, with their lineage and thrown showers.

    A file holds images, which the chain is run on, or events that this chain has written.
    Training showers are still among them: ``EventReader`` leaves those out.
    """
    patterns = inputs if isinstance(inputs, list | tuple) else [inputs]
    if others := [item for item in patterns if not isinstance(item, str | os.PathLike)]:
        raise InputError(f"a chain reads files, and no {type(others[0]).__name__}")
    found = check_all(lambda pattern: find_files(os.fspath(pattern)), patterns)
    files = files_once(file for matches in found for file in matches)

    def open_one(file: tuple[Path, str | None]) -> Source:
        path, part = file
        record = read_provenance(path) if magic(path) == b"root" else None
        if record is None or record["command"] in ("simulate", "simulate-run"):
            return _Applied(chain, file, mapping, any_layout, jobs)
        source = RootFile(path, part)
        if not _was_written_by(chain, source, record):
            raise InputError(
                f"{path}: holds events that the chain {chain.path} has not written, or not as it "
                "is now. Give the files of images with -s and -b."
            )
        return source

    return check_all(open_one, files)


class _Applied(RootFile):
    """A chain's events of one file of images. They lie in a temporary file while this lives."""

    def __init__(
        self,
        chain: StoredChain,
        file: tuple[Path, str | None],
        mapping: PathLike | None,
        any_layout: bool,
        jobs: int | None,
    ) -> None:
        images = f"{file[0]}:{file[1]}" if file[1] else str(file[0])
        folder = tempfile.mkdtemp(prefix="tmvapy-")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        path = Path(folder) / "events.root"
        apply(
            chain.path,
            images,
            path,
            engine="fast",
            mapping=mapping,
            any_layout=any_layout,
            jobs=jobs,
        )
        super().__init__(path, None)
        self.name, self._images = images, file

    @property
    def identity(self) -> Hashable:
        return Content(self._images[0]), self._images[1]


def _was_written_by(chain: StoredChain, source: Source, record: dict[str, Any]) -> bool:
    if _held_out_role(chain, source):
        return True
    forests = (record.get("model") or {}).get("forests")
    tables = {origin.setup.tables for origin in source.lineage()}
    return forests == chain.manifest.forests and tables == {(chain.manifest.fingerprint,)}


def held_out_file(chain: StoredChain, role: str) -> Path:
    return chain.path / HELD_OUT_FOLDER / f"{role}.root"


def _held_out_role(chain: StoredChain, source: Source) -> str | None:
    """The class whose held-out events ``source`` is, if it is such a file of ``chain``."""
    path = source.path
    if path is None or is_url(str(path)):
        return None
    is_own = path.resolve().parent == (chain.path / HELD_OUT_FOLDER).resolve()
    return path.stem if is_own else None


def simulated_files(chain: StoredChain, source: Source, events: int) -> float:
    """How many whole files the ``events`` rows of ``source`` stand for.

    That is 1, except for the held-out events, which are a share of all files of their class.
    """
    role = _held_out_role(chain, source)
    if role is None:
        return 1
    records = chain.models[chain.manifest.last_stage].manifest.inputs
    files = sum(own == role for own, _ in chain.manifest.inputs)
    total = sum(record.events for record in records if record.role == role)
    return files * (events / total if total else chain.manifest.analysis.last.test_fraction)


def replaced_inputs(chain: StoredChain) -> list[str]:
    """The columns that the last stage reads and then replaces, so that its events lack them."""
    stage, analysis = chain.manifest.analysis.stages[-1], chain.manifest.analysis.last
    formulas = [*analysis.variables, *analysis.coordinates, analysis.selection or "1"]
    read = {column for text in formulas for column in Formula(text).columns}
    return sorted(read & {*stage.results, *stage.estimates.values()})


def chains_of(models: Sequence[StoredModel]) -> list[StoredChain]:
    """Per model, the chain whose events it scores. Empty if no model is a chain.

    Raises ModelError for an ordinary model that was not trained on one of these chains' events.
    """
    own = [chain_of(model) for model in models]
    chains = [chain for chain in own if chain]
    if not chains:
        return []
    result = []
    for model, chain in zip(models, own, strict=True):
        if chain and model.task == "classification" and (names := replaced_inputs(chain)):
            raise ModelError(
                f"{chain.path}: its last stage replaces {names[0]}, which it also reads, so its "
                "events cannot be scored again. Give that result another name."
            )
        tables = {setup.tables for setup in model.lineage.setups} if model.lineage else set()
        makers = [other for other in chains if tables == {(other.manifest.fingerprint,)}]
        if not chain and not makers:
            raise ModelError(
                f"{model.path}: was not trained on events of the chain {chains[0].path}, which has "
                "its own tables, direction and energy. Judge the two apart."
            )
        result.append(chain or makers[0])
    return result
