"""A compiled program gets the numbers of ``apply`` in its own event loop, or an error."""

import shutil
import subprocess
from pathlib import Path

import pytest
from toys import QUIET, toy_events, write_tree

import tmvapy

pytestmark = QUIET

ANALYSIS = {"variables": ["width", "Sum$(depth)/100"], "fast": {"max_trees": 5}}
FAST = {"engine": "fast", "jobs": 1}
BUILD = 'c++ "$0" -I"$1" $(root-config --cflags --libs) -lTMVA -lXMLIO -lTreePlayer -o loop'


@pytest.fixture(scope="module")
def folder(ROOT, built_once):
    def fill(folder):
        samples = toy_events(1500, 1, True), toy_events(1500, 2, False)
        tmvapy.train(ANALYSIS, *samples, folder / "model", **FAST)
        shutil.copytree(Path(__file__).parents[1] / "stored/second/chain", folder / "chain")
        events = toy_events(300, 4, None)
        write_tree(folder / "a.root", toy_events(200, 3, None))
        write_tree(folder / "b.root", events)
        write_tree(folder / "lacking.root", events.drop(columns="depth"))
        write_tree(folder / "depth_0.root", events[["depth"]][:100])
        write_tree(folder / "depth_1.root", events[["depth"]][100:])
        source = Path(__file__).with_name("event_loop.cxx")
        subprocess.run(["bash", "-c", BUILD, source, tmvapy.macros()], cwd=folder, check=True)

    return built_once("cpp_event_loops", fill)


@pytest.fixture(scope="module")
def printed(folder):
    # With this, glibc spoils freed memory, so that a deleted leaf cannot work by luck.
    command = ["env", "MALLOC_PERTURB_=85", "./loop"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=200)
    assert (done.returncode, done.stderr) == (0, "")
    return dict(line.split("|") for line in done.stdout.splitlines())


@pytest.mark.parametrize(
    ("case", "files", "cut"),
    [
        ("plain", "ab", None),
        ("efficiency", "ab", 0.7),
        ("drawn", "ab", None),
        ("others switched off", "ab", None),
        ("friend", "b", None),
    ],
)
def test_it_counts_the_gammas_of_apply(folder, printed, case, files, cut):
    paths = [folder / f"{name}.root" for name in files]
    gammas = tmvapy.apply(folder / "model", paths, cut=cut, **FAST).Is_Gamma.sum()
    assert gammas > 50
    assert printed[case] == str(gammas)


def test_values_in_the_expected_order(folder, printed):
    scores = tmvapy.apply(folder / "model", {"width": [0.5], "depth": [300.0]}, **FAST)
    assert float(printed["right order"]) == pytest.approx(scores.zeta[0])


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("unknown cut", "has no cut '0.72'. Give one of default, or a gamma efficiency"),
        ("switched off", "the branch 'depth' is switched off"),
        ("file without a branch", "lacking.root: has no branch 'depth'"),
        ("wrong tree", "the tree is a null pointer"),
        ("model for a chain", "model: is no chain. Use TreeReader."),
        ("chain for a model", "chain: is a chain. Use ChainReader."),
        ("mistyped model", "modle: no such model folder"),
        ("wrong order", "takes width where Sum$(depth)/100 is given"),
    ],
)
def test_a_mistake_is_named(printed, case, cause):
    assert cause in printed[case]
