"""What the tests' own process would hide: it has loaded ROOT, set a cache and filters warnings."""

import getpass
import os
import socket
import subprocess

import pytest
import uproot
from toys import fresh_cli, read_tree, toy_events, write_tree

from tmvapy.core.files import macros

ANALYSIS = 'variables = ["width", "log10(size)"]\n[tmva.options]\nNTrees = 5\n'


@pytest.fixture(scope="module")
def folder(ROOT, tmp_path_factory):
    """A training and the scores of both engines, with a home that cannot hold a cache."""
    folder = tmp_path_factory.mktemp("private")
    (folder / "analysis.toml").write_text(ANALYSIS)
    write_tree(folder / "gamma.root", toy_events(1500, 1, True))
    write_tree(folder / "proton.root", toy_events(1500, 2, False))
    write_tree(folder / "mixed.root", toy_events(300, 3, None, damaged=True))
    training = "train", "analysis.toml", "-s", "gamma.root", "-b", "proton.root"
    commands = [(*training, "-o", folder / "model", "--keep-events", "--keep-factory-file")]
    for engine in ("tmva", "fast"):
        output = folder / f"{engine}.root"
        commands.append(("apply", "model", "mixed.root", "-o", output, "--engine", engine))
    with pytest.MonkeyPatch.context() as patch:
        for name in ("TMVAPY_CACHE", "XDG_CACHE_HOME", "DISPLAY"):
            patch.delenv(name, raising=False)
        patch.setenv("HOME", str(folder / "analysis.toml"))
        for command in commands:
            result = fresh_cli(*command, "--jobs", 1, cwd=folder)
            assert result.returncode == 0, result.stderr
            assert "Warning" not in result.stderr
    return folder


def test_both_engines_agree(folder):
    scores = read_tree(folder / "tmva.root")
    assert scores.zeta.nunique() > 5
    assert scores.equals(read_tree(folder / "fast.root"))


def test_a_models_files_name_no_folder_user_or_host(folder):
    paths = list((folder / "model").iterdir())
    assert sum(path.suffix == ".root" for path in paths) == 2
    for path in paths:
        assert folder.name.encode() not in path.read_bytes(), path
    for path in (folder / "model").glob("*.root"):
        with uproot.open(path) as file:
            texts = [str(text) for text in file.values(filter_classname="TObjString")]
        for private in (folder.name, socket.gethostname(), getpass.getuser()):
            assert not any(private in text for text in texts)


def test_the_header_of_scores_names_no_folder(folder):
    call = f'{macros()}/apply_model.C("model", "mixed.root", "events", "{folder}/cpp.root")'
    subprocess.run(["root", "-l", "-b", "-q", call], cwd=folder, check=True, capture_output=True)
    assert read_tree(folder / "cpp.root").zeta.equals(read_tree(folder / "tmva.root").zeta)
    for name in ("cpp.root", "tmva.root"):
        assert os.fsencode(folder) not in (folder / name).read_bytes()[:1000]
