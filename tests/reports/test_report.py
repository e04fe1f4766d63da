import os
import shutil

import numpy as np
import pytest
from matplotlib.figure import Figure
from toys import ANALYSIS, QUIET, TABLES, cli, toy_events, write_tree

import tmvapy

pytestmark = QUIET


@pytest.fixture(scope="module")
def other(toy_files, tmp_path_factory):
    """With a name and a variable that HTML and matplotlib would both misread."""
    analysis = ANALYSIS | {"variables": ["Alt$(width,0)+Alt$(length,0)", "size<100"], "axes": []}
    folder = tmp_path_factory.mktemp("report") / "<img src=x>"
    return tmvapy.train(
        analysis, toy_files / "gamma.root", toy_files / "proton.root", folder, engine="fast"
    )


def test_the_overlay_uses_only_events_that_no_model_has_seen(model, other, toy_files):
    alone = tmvapy.overlay([model], against=["log10(size)"])
    trained = [band for band in model.manifest.bands if band.performance]
    assert alone.summary.gammas[0] == sum(band.counts.signal_test for band in trained)
    assert alone.summary.gamma_efficiency[0] == pytest.approx(0.84, abs=0.02)
    assert set(alone.efficiencies) == {"zenith", "log10(energy)", "log10(size)"}
    # Other variables give another split, so that a tenth of a tenth is left.
    assert tmvapy.overlay([model, other]).summary.gammas[0] == pytest.approx(
        alone.summary.gammas[0] / 10, rel=0.4
    )

    new = toy_events(4000, 8, True), toy_events(4000, 9, False)
    lone = other.path / "band000_BDT.weights.xml"
    found = tmvapy.overlay([model, other, lone], *new)
    scored = model.apply(new[1], engine="fast").zeta.notna()
    expected = other.apply(new[1], engine="fast").Is_Gamma[scored].mean()
    assert found.summary.background_efficiency[1] == pytest.approx(expected)
    assert found.summary.gamma_efficiency[2] == pytest.approx(0.84, abs=0.02)
    curve = found.curves["model"]
    assert np.all(np.diff(curve.background_efficiency) >= 0)
    assert curve.gamma_efficiency.iloc[-1] == 1


def test_eventdisplays_set_lies_over_ours(data, tmp_path):
    for particle, events in (("gamma", 2500), ("proton", 5000)):
        options = {"view_cone_deg": 0.7, "energy_tev": (0.3, 10), "mscw": "vts", "tables": TABLES}
        tmvapy.simulate(tmp_path / f"{particle}.root", particle=particle, events=events, **options)
    files = tmp_path / "gamma.root", tmp_path / "proton.root"
    ours = tmvapy.train(
        {"variables": ["MSCW", "MSCL"], "test_fraction": 0.5},
        *files,
        tmp_path / "ours",
        engine="fast",
    )
    theirs = next(data.glob("eventdisplay/**/V4/BDT_*.root")).parent
    assert cli("report", ours.path, theirs, "-o", tmp_path / "page.html").exit_code == 0
    assert "<td>V4</td>" in (tmp_path / "page.html").read_text()


@pytest.mark.slow
def test_the_page_in_a_browser(model, other, tmp_path):
    webdriver = pytest.importorskip("selenium.webdriver")
    if not shutil.which("chromium") or not shutil.which("chromedriver"):
        pytest.skip("chromium and chromedriver are not installed")
    page = tmvapy.report(
        [model, other],
        tmp_path / "page.html",
        signal=toy_events(2000, 8, True),
        background=toy_events(2000, 9, False),
    )
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = [
        "headless",
        "disable-gpu",
        "disable-background-networking",
        "disable-component-update",
        "no-first-run",
    ]
    for flag in flags + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(
        options, webdriver.ChromeService(shutil.which("chromedriver"))
    ) as browser:
        browser.set_window_size(700, 900)
        browser.get(page.as_uri())

        def each(selector, value):
            return browser.execute_script(
                f"return [...document.querySelectorAll('{selector}')].map(e => {value})"
            )

        assert each("h1", "e.textContent") == ["model, <img src=x>"]
        assert each("h2", "e.id") == [
            "attention",
            "differences",
            "grid",
            "importance",
            "efficiency",
            "each",
            "provenance",
        ]
        assert any(text.startswith("Skipped: 2 of 6") for text in each("summary", "e.textContent"))
        assert each("img", "e.naturalWidth > 200 && e.src.startsWith(`data:`)") == [True] * 10
        assert all(each("a", "document.querySelector(e.hash) !== null"))
        assert browser.execute_script("return performance.getEntriesByType('resource').length") == 0
        assert each("html", "e.scrollWidth <= e.clientWidth") == [True]
        browser.find_element("css selector", "td a[href='#band004']").click()
        assert 0 <= each("#band004", "Math.round(e.getBoundingClientRect().top)")[0] < 400


def test_without_its_events_the_page_says_so_and_files_are_safe(toy_files, tmp_path):
    files = [write_tree(tmp_path / f"{g}.root", toy_events(1500, g, g)) for g in (True, False)]
    model = tmvapy.train(ANALYSIS | {"axes": []}, *files, tmp_path / "model", engine="fast")
    files[0].unlink()
    page = tmp_path / "page.html"
    page.write_text("mine")
    assert "not an output of 'tmvapy report'" in cli("report", model.path, "-o", page).stderr
    assert cli("report", model.path, "-o", page, "--overwrite").exit_code == 0
    assert "no longer at" in page.read_text()
    assert "no longer at" in cli("report", model.path, "-o", page, "--against", "size").stderr


def test_figures_return_their_axes_and_show_the_manifests_numbers(model, other, tmp_path):
    performance = model.manifest.bands[0].performance

    def drawn(name, *arguments, **options):
        ax = Figure().subplots()
        assert getattr(tmvapy.figures, name)(*arguments, ax=ax, **options) is ax
        ax.figure.savefig(tmp_path / f"{name}.pdf")
        return ax

    density = drawn("zeta", model).patches[0].get_data()
    assert density.values @ np.diff(density.edges) == pytest.approx(1, abs=1e-4)
    assert (
        drawn("roc", model, 0).lines[1].get_ydata()[0]
        == performance.cuts["default"].background_efficiency
    )
    assert drawn("q_factor", model).lines[0].get_ydata()[83] == pytest.approx(
        performance.cuts["default"].q, rel=1e-4
    )
    assert [text.get_text() for text in drawn("band_grid", model).texts][2::3] == ["skipped"] * 2
    shares = [100 * model.manifest.bands[b].importance.shares["width"] for b in (1, 4)]
    lines = {line.get_label(): line for line in drawn("importance", model, 0, band=1).lines}
    np.testing.assert_allclose(lines["width"].get_ydata(), shares)
    shares = [100 * model.manifest.bands[b].learner.importance["width"] for b in (1, 4)]
    ax = drawn("importance", model, 0, band=1, thesis=True)
    lines = {line.get_label(): line for line in ax.lines}
    np.testing.assert_allclose(lines["width"].get_ydata(), shares)
    drawn("inputs", other, other.variables[0])
    assert len(drawn("correlations", other).texts) == 2
