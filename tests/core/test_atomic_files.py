from pathlib import Path

import pytest

from tmvapy.core.errors import OutputError
from tmvapy.core.files import write_text


def test_ctrl_c_just_after_the_hidden_file_appears_leaves_nothing(tmp_path, monkeypatch):
    def touch_and_interrupt(path):
        path.write_bytes(b"")
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "touch", touch_and_interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_text(tmp_path / "out.txt", "text")
    assert not list(tmp_path.iterdir())


def test_a_file_in_the_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(OutputError, match=r"cannot write .*taken/out\.txt"):
        write_text(tmp_path / "taken/out.txt", "text")
