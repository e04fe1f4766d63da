"""The manual: its examples, those of the docstrings, its links and its reference."""

import doctest
import importlib
import re
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
from manual import run_examples
from toys import QUIET, profiles, toy_events, write_tree

import tmvapy

CHECKOUT = Path(__file__).parents[1]
README = CHECKOUT / "README.md"
PAGES = sorted(CHECKOUT.glob("docs/*.md"))
MODULES_WITH_EXAMPLES = [
    ".".join(path.relative_to(CHECKOUT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(CHECKOUT.glob("tmvapy/**/*.py"))
    if ">>> " in path.read_text()
]


@pytest.fixture(scope="module")
def after_readme(ROOT, built_once):
    return built_once("manual", follow_readme)


def follow_readme(folder):
    """Writes the files that the pages speak of, with events in one band of the thesis."""
    for seed, (name, gamma) in enumerate({"gamma": True, "off": False, "run": None}.items()):
        events = toy_events(1500, seed, gamma).eval(
            "MRSW = width\nMRSL = length\nMRSWO = width - 1\nMRSLO = length - 1\nXmax = depth\n"
            "dE_E = size / 1000\nzenith_deg = zenith / 5\nenergy_tev = 0.5 + energy / 30"
        )
        write_tree(folder / f"{name}.root", events)
    for seed, name in enumerate(("learn", "test")):
        profiles(400, seed).to_csv(folder / f"{name}.csv", index=False)
    run_examples(README.read_text(), folder)


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [p for p in PAGES if re.search("```(sh|python)", p.read_text())], ids=lambda p: p.name
)
def test_examples_run(after_readme, page, tmp_path):
    run_examples(page.read_text(), shutil.copytree(after_readme, tmp_path / "page"))


@QUIET
@pytest.mark.slow
@pytest.mark.parametrize("module", MODULES_WITH_EXAMPLES)
def test_examples_of_docstrings(after_readme, module, tmp_path):
    """Each starts with ``tmvapy`` imported, in a folder as the README leaves it."""
    found = doctest.DocTestFinder().find(importlib.import_module(module), globs={"tmvapy": tmvapy})
    runner = doctest.DocTestRunner(
        verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    )
    report = []
    for docstring in found:
        if docstring.examples:
            with chdir(shutil.copytree(after_readme, tmp_path / docstring.name)):
                runner.run(docstring, out=report.append)
    assert any(docstring.examples for docstring in found)
    assert not runner.failures, "".join(report)


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)#?([\w-]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", path.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
    assert page == README or f"docs/{page.name}" in README.read_text()


def test_the_reference_has_every_public_name():
    listed = re.findall(r"^::: .*\.(\w+)$", (CHECKOUT / "docs/api.md").read_text(), re.M)
    assert {*listed, "pid", "__version__"} == {*tmvapy.__all__, *tmvapy.pid.__all__}
