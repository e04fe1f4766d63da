"""The model folder while it is being trained.

Bands are trained in ``unfinished/``, and an earlier model in the folder stays whole meanwhile.
The finished bands then move in by a journal, which the next run completes if this one is killed.
"""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pydantic import ValidationError

from tmvapy.core.errors import OutputError
from tmvapy.core.files import digest, write_text
from tmvapy.core.locked_folders import holding
from tmvapy.mva.storage.forest_records import ForestRecord
from tmvapy.mva.storage.index import INDEX, index_text
from tmvapy.mva.storage.learnt import LEARNT, Learnt
from tmvapy.mva.storage.manifest import CHAIN, MANIFEST, UNFINISHED, Manifest, read_manifest
from tmvapy.mva.training.forest_task import RECORD, ForestTask

_LOCK = ".lock"
_JOURNAL = "journal.json"


def check_folder(folder: Path) -> None:
    """Refuses a folder whose content is not ours to replace."""
    if folder.exists() and not folder.is_dir():
        raise OutputError(f"{folder}: is a file, and a model is a folder")
    if (folder / CHAIN).exists():
        raise OutputError(f"{folder}: holds a chain. Choose another folder.")
    if (folder / MANIFEST).exists():
        read_manifest(folder)
    elif folder.exists() and not (folder / _LOCK).exists() and any(folder.iterdir()):
        raise OutputError(f"{folder}: is neither empty nor a model folder. Choose another.")


@contextmanager
def open_workspace(folder: Path) -> Iterator["Workspace"]:
    """Holds the folder against other trainings. Leaves no trace if nothing was written."""
    check_folder(folder)
    with holding(folder, _LOCK, UNFINISHED):
        yield Workspace(folder.absolute())


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._staging = folder / UNFINISHED
        self._follow_journal()
        self.previous = read_manifest(folder) if (folder / MANIFEST).exists() else None
        self._earlier = (
            [(folder, forest) for forest in self.previous.bands] if self.previous else []
        )
        for record in self._staging.glob(f"*/{RECORD}"):
            with suppress(ValidationError):
                self._earlier.insert(
                    0, (record.parent, ForestRecord.model_validate_json(record.read_bytes()))
                )

    def forest_folder(self, forest: ForestRecord, key: str) -> Path:
        return self._staging / f"{forest.stem}-{key[:12]}"

    def reuse(self, task: ForestTask) -> None:
        """Gives ``task`` the forest of an earlier run with the same events and settings, if any."""
        for folder, earlier in self._earlier:
            is_same = earlier.learner and earlier.learner.key == task.forest_key
            if is_same and _is_intact(folder, earlier, task):
                _take_over(folder, earlier, task)
                return

    def stage(self, learnt: Learnt) -> str:
        """Writes the file that ``publish`` will move in with the model, and returns its checksum."""
        learnt.write(self._staging / LEARNT)
        return digest(self._staging / LEARNT)

    def publish(self, manifest: Manifest, places: dict[str, Path]) -> None:
        """Makes ``manifest`` the folder's model. ``places`` says where the files of each stem are."""
        files = [places[forest.stem] / name for forest in manifest.bands for name in forest.files]
        earlier = self.previous.bands if self.previous else []
        outdated = {name for forest in earlier for name in forest.files} - {f.name for f in files}
        self._move_in(manifest, [*files, self._staging / LEARNT], sorted(outdated), ends=True)

    def update(self, manifest: Manifest) -> None:
        """Replaces the manifest and its index for C++, both or neither, and keeps the forests."""
        try:
            self._move_in(manifest, [], [], ends=False)
        except OutputError:
            self._tidy()
            raise

    def _move_in(
        self, manifest: Manifest, files: list[Path], outdated: list[str], ends: bool
    ) -> None:
        write_text(self._staging / INDEX, index_text(manifest))
        write_text(self._staging / MANIFEST, manifest.model_dump_json(indent=1) + "\n")
        moves = [*files, self._staging / INDEX, self._staging / MANIFEST]
        journal = {
            "move": [str(path.relative_to(self.folder)) for path in moves],
            "remove": outdated,
            "ends_training": ends,
        }
        write_text(self._staging / _JOURNAL, json.dumps(journal))
        self._follow_journal()

    def _follow_journal(self) -> None:
        if not (self._staging / _JOURNAL).exists():
            return
        journal = json.loads((self._staging / _JOURNAL).read_bytes())
        for path in (self.folder / name for name in journal["move"]):
            if path.exists() and path.resolve().is_relative_to(self._staging.resolve()):
                path.replace(self.folder / path.name)
        for name in journal["remove"]:
            (self.folder / Path(name).name).unlink(missing_ok=True)
        if journal.get("ends_training", True):
            shutil.rmtree(self._staging)
        else:
            self._tidy()

    def _tidy(self) -> None:
        """Removes what ``update`` staged, and leaves the bands of an unfinished training."""
        for name in (_JOURNAL, INDEX, MANIFEST):
            (self._staging / name).unlink(missing_ok=True)
        with suppress(OSError):
            self._staging.rmdir()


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
