"""Runs the manual's ``sh`` and ``python`` examples. A block headed by a file name is saved."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from toys import profiles, toy_events, write_tree

import tmvapy

CHECKOUT = Path(__file__).parents[1]
README = CHECKOUT / "README.md"
PAGES = sorted(CHECKOUT.glob("docs/*.md"))
FILE = r"(?:#|//) (\w+\.\w+)\n"


def run_examples(page, folder):
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(), re.S | re.M)
    for _, text in blocks:
        if name := re.match(FILE, text):
            (folder / name[1]).write_text(text)
    for language, command in (("sh", ["bash", "-ec"]), ("python", [sys.executable, "-c"])):
        script = "".join(t for kind, t in blocks if kind == language and not re.match(FILE, t))
        result = subprocess.run(
            [*command, script], cwd=folder, capture_output=True, text=True, timeout=300
        )
        assert result.returncode == 0, result.stderr[-3000:]


@pytest.fixture(scope="module")
def after_readme(ROOT, tmp_path_factory):
    """The files that the pages speak of, with events in one band of the thesis."""
    folder = tmp_path_factory.mktemp("manual")
    for seed, (name, gamma) in enumerate({"gamma": True, "off": False, "run": None}.items()):
        events = toy_events(1500, seed, gamma).eval(
            "MRSW = width\nMRSL = length\nMRSWO = width - 1\nMRSLO = length - 1\nXmax = depth\n"
            "dE_E = size / 1000\nzenith_deg = zenith / 5\nenergy_tev = 0.5 + energy / 30"
        )
        write_tree(folder / f"{name}.root", events)
    for seed, name in enumerate(("learn", "test")):
        profiles(400, seed).to_csv(folder / f"{name}.csv", index=False)
    run_examples(README, folder)
    return folder


@pytest.mark.parametrize(
    "page", [p for p in PAGES if re.search("```(sh|python)", p.read_text())], ids=lambda p: p.name
)
def test_examples_run(after_readme, page, tmp_path):
    run_examples(page, shutil.copytree(after_readme, tmp_path / "page"))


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
