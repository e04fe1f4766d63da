"""Locking a folder, and moving a result in whatever happens meanwhile."""

import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tmvapy.core.errors import OutputError
from tmvapy.core.files import atomic
from tmvapy.core.locked_folders import holding


def publish(folder, text, names):
    with holding(folder) as locked:
        for name in names:
            (locked.staging / name).parent.mkdir(exist_ok=True)
            (locked.staging / name).write_text(text)
        tops = [Path(name).parts[0] for name in names]
        locked.publish({top: locked.staging / top for top in tops}, ["index", "stage", "gone"])


def content(folder):
    return {str(p.relative_to(folder)): p.read_text() for p in folder.rglob("*") if p.is_file()}


@pytest.mark.parametrize("step", range(4))
def test_a_result_that_is_cut_short_is_the_old_one_or_becomes_the_new(tmp_path, monkeypatch, step):
    old, new = ["stage/a", "gone", "table", "index"], ["stage/b", "table", "index"]
    publish(tmp_path, "old", old)
    replace, steps = Path.replace, iter(range(9))

    def failing(path, target):
        if next(steps) == step:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", failing)
        with pytest.raises(KeyboardInterrupt):
            publish(tmp_path, "new", new)
    assert (tmp_path / "index").exists() == (step == 0)  # the first step writes the journal
    with holding(tmp_path):
        pass
    assert content(tmp_path) == (dict.fromkeys(new, "new") if step else dict.fromkeys(old, "old"))


def test_a_second_command_is_refused_or_waits(tmp_path):
    def count(_):
        with holding(tmp_path, wait=True) as locked:
            (locked.staging / "n").write_text(str(int((tmp_path / "n").read_text()) + 1))
            locked.publish({"n": locked.staging / "n"})

    with holding(tmp_path):
        (tmp_path / "n").write_text("0")
        with pytest.raises(OutputError, match="another command is writing"), holding(tmp_path):
            pass
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(12)))
    assert content(tmp_path) == {"n": "12"}


def test_a_journal_does_not_reach_beyond_its_folder(tmp_path):
    (tmp_path / "thesis.tex").touch()
    (staging := tmp_path / "out/.staging.partial").mkdir(parents=True)
    (staging / "journal.json").write_text(json.dumps({"remove": ["../thesis.tex"], "move": {}}))
    with pytest.raises(OutputError, match="outside the folder"), holding(tmp_path / "out"):
        pass
    assert (tmp_path / "thesis.tex").exists()


def test_a_full_disk_is_not_blamed_on_another_run(tmp_path):
    def write_as_pyarrow_does():
        with atomic(tmp_path / "out") as partial:
            partial.unlink()
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    (tmp_path / "out").touch()
    with pytest.raises(OutputError, match=r"cannot write .*out: No space left"):
        write_as_pyarrow_does()
