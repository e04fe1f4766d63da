"""The model folder while it is being trained.

Bands are trained in ``unfinished/``, and an earlier model in the folder stays whole meanwhile.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from pydantic import ValidationError

from tmvapy.core.errors import OutputError
from tmvapy.core.files import digest, write_text
from tmvapy.core.locked_folders import LockedFolder, has_unfinished_work, holding, is_unused
from tmvapy.mva.storage.forest_records import ForestRecord
from tmvapy.mva.storage.index import INDEX, index_text
from tmvapy.mva.storage.manifest import (
    CHAIN,
    MANIFEST,
    UNFINISHED,
    Manifest,
    is_chain_folder,
    read_manifest,
)
from tmvapy.mva.storage.training_events import LEARNT, TrainingEvents
from tmvapy.mva.training.forest_task import RECORD, ForestTask

RIVAL = "training, or optimize,"


def check_folder(folder: Path) -> None:
    """Refuses a folder whose content is not ours to replace."""
    if folder.exists() and not folder.is_dir():
        raise OutputError(f"{folder}: is a file, and a model is a folder")
    if (folder / CHAIN).exists():
        raise OutputError(f"{folder}: holds a chain. Choose another folder.")
    if (folder / MANIFEST).exists():
        read_manifest(folder)
    elif folder.exists() and not has_unfinished_work(folder) and not is_unused(folder):
        raise OutputError(f"{folder}: is neither empty nor a model folder. Choose another.")


@contextmanager
def open_workspace(folder: Path) -> Iterator["Workspace"]:
    """Holds the folder against other trainings, and for a stage also that of its chain."""
    check_folder(folder)
    above = folder.resolve().parent
    with (
        holding(above, RIVAL) if is_chain_folder(above) else nullcontext(),
        holding(folder, RIVAL) as locked,
    ):
        yield Workspace(locked)


class Workspace:
    def __init__(self, locked: LockedFolder) -> None:
        self.folder = folder = locked.path
        self._locked, self._unfinished = locked, folder / UNFINISHED
        self.previous = read_manifest(folder) if (folder / MANIFEST).exists() else None
        self._earlier = (
            [(folder, forest) for forest in self.previous.bands] if self.previous else []
        )
        for record in self._unfinished.glob(f"*/{RECORD}"):
            with suppress(ValidationError):
                self._earlier.insert(
                    0, (record.parent, ForestRecord.model_validate_json(record.read_bytes()))
                )

    def forest_folder(self, forest: ForestRecord, key: str) -> Path:
        return self._unfinished / f"{forest.stem}-{key[:12]}"

    def reuse(self, task: ForestTask) -> None:
        """Gives ``task`` the forest of an earlier run with the same events and settings, if any."""
        for folder, earlier in self._earlier:
            is_same = earlier.learner and earlier.learner.key == task.forest_key
            if is_same and _is_intact(folder, earlier, task):
                _take_over(folder, earlier, task)
                return

    def stage(self, learnt: TrainingEvents) -> str:
        """Writes the file that ``publish`` will move in with the model, and returns its checksum."""
        learnt.write(self._unfinished / LEARNT)
        return digest(self._unfinished / LEARNT)

    def publish(self, manifest: Manifest, places: dict[str, Path]) -> None:
        """Makes ``manifest`` the folder's model. ``places`` says where the files of each stem are."""
        files = [places[forest.stem] / name for forest in manifest.bands for name in forest.files]
        earlier = self.previous.bands if self.previous else []
        outdated = {name for forest in earlier for name in forest.files} - {f.name for f in files}
        staged = [path for path in files if path.parent != self.folder]
        self._move_in(manifest, [*staged, self._unfinished / LEARNT], sorted(outdated))
        shutil.rmtree(self._unfinished)

    def update(self, manifest: Manifest) -> None:
        """Replaces the manifest and its index for C++, both or neither, and keeps the forests."""
        self._move_in(manifest, [], [])

    def _move_in(self, manifest: Manifest, files: list[Path], outdated: list[str]) -> None:
        index, record = self._locked.staging / INDEX, self._locked.staging / MANIFEST
        write_text(index, index_text(manifest))
        write_text(record, manifest.model_dump_json(indent=1) + "\n")
        self._locked.publish({path.name: path for path in (*files, index, record)}, outdated)


def _take_over(folder: Path, earlier: ForestRecord, task: ForestTask) -> None:
    """Gives ``task`` the files and results of ``earlier``, under the task's own band number."""
    assert earlier.learner
    old, new = earlier.stem, task.forest.stem
    names = {name: name.replace(old, new, 1) for name in earlier.files if (folder / name).exists()}
    task.earlier_folder = folder
    if old != new:  # the grid has changed around it
        task.earlier_folder = task.folder
        task.folder.mkdir(parents=True, exist_ok=True)
        for name, renamed in names.items():
            shutil.copyfile(folder / name, task.folder / renamed)
    training = earlier.learner.model_copy(update={"weights": names[earlier.learner.weights]})
    task.forest = task.forest.model_copy(
        update={
            "learner": training,
            "files": list(names.values()),
            "performance": earlier.performance,
            "accuracy": earlier.accuracy,
        }
    )


def _is_intact(folder: Path, forest: ForestRecord, task: ForestTask) -> bool:
    """Whether the weight file is unchanged, and the files to keep are there."""
    assert forest.learner
    needed = [forest.learner.weights, *(forest.stem + end for end in task.keep)]
    if not all(name in forest.files and (folder / name).is_file() for name in needed):
        return False
    return digest(folder / forest.learner.weights) == forest.learner.sha256
