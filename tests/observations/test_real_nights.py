"""What real files of ctapipe hold: subruns, merged files, gaps in the drive's reports, and slews."""

import shutil
import subprocess
import sys
from copy import deepcopy
from pathlib import Path

import numpy as np
import pytest
from astropy import units as u
from astropy.time import Time
from toys import QUIET, read_tree

import tmvapy
from tmvapy.core.errors import InputError
from tmvapy.io.images.files import open_inputs
from tmvapy.observations.events import events_of
from tmvapy.observations.runs import read_runs
from tmvapy.reconstruction.columns import profile_columns
from tmvapy.reconstruction.measuring import ImageCuts, measure
from tmvapy.reconstruction.paris import fit_model
from tmvapy.showers.frames import separation_deg

pytest.importorskip("ctapipe", reason="ctapipe is not installed")
tables = pytest.importorskip("tables")
pytestmark = [QUIET, pytest.mark.slow]

START, START_S = Time("2020-06-01T22:00:00"), 1591048800 + 37
TRIGGERS, IMAGES = "/dl1/event/subarray/trigger", "/dl1/event/telescope/images"
OF_EVENTS = (TRIGGERS, "/dl1/event/telescope/trigger", IMAGES)
POINTING, BLOCK = (
    "/dl0/monitoring/telescope/pointing",
    "/configuration/observation/observation_block",
)
CHAIN = {
    "test_fraction": 0.5,
    "fast": {"max_trees": 5},
    "reconstructed": "n_images > 1",
    "stages": [{"name": "class", "variables": ["MRSW", "MRSL"]}],
}
FAST = {"engine": "fast", "jobs": 1}


def first_showers(pack, showers, folder):
    whole = dict(np.load(pack))
    events = np.searchsorted(whole["event_id"], 100 * (showers + 1))
    rows = np.searchsorted(whole["event"], events)
    count, whole["header"][2] = whole["count"][:rows], showers
    lengths = {"event_id": events, "truth": events, "event": rows, "tel": rows, "count": rows}
    lengths |= {"large": (count == 255).sum(), "time": (count > 1).sum()}
    np.savez(folder / pack.name, **{k: values[: lengths.get(k)] for k, values in whole.items()})
    return folder / pack.name


@pytest.fixture(scope="module")
def night(data, tmp_path_factory):
    """A small chain, and a run of six minutes whose drives report every 10 s."""
    folder, packs = tmp_path_factory.mktemp("night"), data / "geant4-array"

    def make(kind, name, showers, *options):
        inputs = [first_showers(packs / f"{pack}.npz", n, folder) for pack, n in showers.items()]
        command = [sys.executable, packs / "make_dl1.py", kind, *inputs, folder / name, *options]
        subprocess.run(command, check=True, capture_output=True)

    make("simulation", "gamma.h5", {"gamma-diffuse-a": 2500})
    make("simulation", "proton.h5", {"proton-a": 1500})
    make("observation", "run.h5", {"gamma-point": 1000, "proton-b": 1500}, "--minutes=6")
    tmvapy.train(CHAIN, folder / "gamma.h5", folder / "proton.h5", folder / "chain", **FAST)
    return folder


@pytest.fixture(scope="module")
def clean(night):
    """The events of the unspoilt run, with the ``seconds`` since its start."""
    events = tmvapy.apply(night / "chain", night / "run.h5", **FAST).set_index("eventNumber")
    return events.assign(seconds=events.time_s - START_S)


@pytest.fixture(autouse=True)
def _beside_a_copy(night, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(night / "run.h5", "run.h5")
    Path("chain").symlink_to(night / "chain")


def rewrite(path, node, change):
    """Replaces the rows of a table, or of each table in a group, by ``change(rows)``."""
    with tables.open_file(path, "a") as file:
        found = file.get_node(node)
        for table in [found] if isinstance(found, tables.Table) else list(found):
            rows = change(table.read())
            table.truncate(0)
            table.append(rows)


def setting(column, where, change):
    def changed(rows):
        rows[column][where] = change(rows[column][where])
        return rows

    return changed


def subrun(path, numbers, nodes=OF_EVENTS):
    shutil.copy("run.h5", path)
    for node in nodes:
        rewrite(path, node, lambda rows: rows[np.isin(rows["event_id"], numbers)])
    return path


def run_of(inputs="run.h5", start_s=None):
    times = [(START + s * u.s).isot for s in (start_s, 360)] if start_s else ["", ""]
    Path("runs.csv").write_text(f"obs_id,start,stop,dead_fraction\n5001,{','.join(times)},0.1\n")
    (run,) = read_runs(inputs, run_list="runs.csv")
    return run


def assert_as_clean(run, expected):
    found = events_of(run, "chain", cut=None).set_index("eventNumber")
    assert found.index.tolist() == expected.index.tolist()
    np.testing.assert_allclose(
        found[["ra_deg", "dec_deg"]], expected[["ra_deg", "dec_deg"]], atol=1e-3
    )


def run_tool(tool, *arguments):
    from ctapipe.core import run_tool

    run_tool(tool, list(arguments), cwd=Path.cwd())


def test_an_empty_subrun_is_a_pause(clean):
    from ctapipe.tools.process import ProcessorTool

    only_pedestals = "--EventTypeFilter.allowed_types=SKY_PEDESTAL", "--max-events=3"
    run_tool(ProcessorTool(), "-i", "run.h5", "-o", "none.h5", "--write-images", *only_pedestals)
    early, late = clean[clean.seconds < 144], clean[clean.seconds > 180]
    files = ["none.h5", subrun("0.h5", early.index), subrun("1.h5", []), subrun("2.h5", late.index)]
    with pytest.warns(tmvapy.TmvapyWarning, match="has no events in 3[5-7] s of its 360 s"):
        run = run_of(files)
    assert run.livetime_s == pytest.approx(0.9 * 324, abs=1)
    assert_as_clean(run, clean[~clean.seconds.between(144, 180)])


def test_what_ctapipe_merge_drops_is_said(clean):
    from ctapipe.tools.merge import MergeTool

    early, late = clean[clean.seconds < 180], clean[clean.seconds >= 180]
    rewrite(subrun("0.h5", early.index), POINTING, lambda rows: rows[:20])
    rewrite("0.h5", BLOCK, setting("actual_duration", 0, lambda whole: whole / 2))
    run_tool(MergeTool(), "0.h5", subrun("1.h5", late.index), "-o", "all.h5", "--single-ob")
    outside = f"has {(late.seconds > 181).sum()} of its .* outside .* ctapipe-merge"
    with pytest.warns(tmvapy.TmvapyWarning, match=outside):
        run = run_of("all.h5")
    assert run.livetime_s == pytest.approx(0.9 * 180)
    assert_as_clean(run, early)


def test_a_file_of_ctapipe_process_points_where_its_run_tracked(clean):
    from ctapipe.tools.process import ProcessorTool

    options = "--write-images", "--no-write-parameters", "--max-events=60"
    run_tool(ProcessorTool(), "-i", "run.h5", "-o", "again.h5", *options)
    assert_as_clean(run_of("again.h5"), clean[:60])


@pytest.mark.parametrize(("column", "rows"), [("azimuth", [6]), ("altitude", [0, 1, 9, 10, 11])])
def test_reports_that_are_nan_are_bridged(clean, column, rows):
    rewrite("run.h5", POINTING, setting(column, rows, lambda _: np.nan))
    run = run_of()
    assert run.livetime_s == pytest.approx(324)
    assert_as_clean(run, clean)


def test_a_late_first_report_costs_only_its_time(clean):
    rewrite("run.h5", POINTING, lambda rows: rows[4:])
    assert_as_clean(run_of(start_s=40), clean[clean.seconds > 40])
    with pytest.warns(tmvapy.TmvapyWarning, match="in 20 s .* where they are without a pointing"):
        assert run_of().livetime_s == pytest.approx(0.9 * 340, abs=1)
    lost = ((clean.seconds < 20) & (clean.n_images > 0)).sum()
    with pytest.warns(tmvapy.TmvapyWarning, match=f"^{lost} of .* no pointing"):
        found = tmvapy.apply("chain", "run.h5", **FAST)
    assert found.ra_deg[found.time_s < START_S + 20].isna().all()


def test_the_slew_of_one_telescope_is_refused_unless_it_is_cut_away(clean):
    rewrite("run.h5", f"{POINTING}/tel_004", setting("altitude", slice(3), lambda alt: alt - 0.01))
    with pytest.raises(InputError, match=r"without a pointing .* did not point in parallel"):
        run_of()
    assert_as_clean(run_of(start_s=40), clean[clean.seconds > 40])


def test_an_event_without_a_time_is_left_out(clean):
    rewrite("run.h5", TRIGGERS, setting("time", 700, lambda _: 0))
    rewrite("run.h5", OF_EVENTS[1], setting("time", 9, lambda _: 0))
    run = run_of()
    assert run.livetime_s == pytest.approx(324 * (1 - 2 / len(clean)))
    with tables.open_file("run.h5") as file:
        assert_as_clean(run, clean.drop([701, file.get_node(OF_EVENTS[1])[9]["event_id"]]))


def test_events_without_images_cost_no_live_time_unless_they_make_a_pause(clean):
    run = run_of(subrun("some.h5", clean.index[::2], [IMAGES]))
    assert run.livetime_s == pytest.approx(324)
    assert_as_clean(run, clean[::2])
    run = run_of(subrun("short.h5", clean.index[clean.seconds < 300], [IMAGES]))
    assert run.livetime_s == pytest.approx(270, abs=1)


@pytest.mark.parametrize("telescope", [1, 4])
def test_a_telescope_that_points_aside_gives_the_same_directions(telescope):
    """Its drive reports 2' more, and its pixels lie so that each still sees the same sky."""
    from ctapipe.instrument import SubarrayDescription

    shutil.copy("run.h5", "aside.h5")
    shift = (2 * u.arcmin).to_value("rad")
    rewrite(
        "aside.h5", f"{POINTING}/tel_00{telescope}", setting("altitude", ..., lambda a: a + shift)
    )
    array = SubarrayDescription.from_hdf("run.h5")
    moved = deepcopy(array.tel[telescope])
    moved.camera.name = moved.camera.geometry.name = moved.camera.readout.name = "moved"
    moved.camera.geometry.pix_x -= shift * moved.optics.effective_focal_length
    cameras = array.tel | {telescope: moved}
    array = SubarrayDescription(array.name, array.positions, cameras, array.reference_location)
    with tables.open_file("aside.h5", "a") as file:
        file.remove_node("/configuration/instrument", recursive=True)
    array.to_hdf("aside.h5")

    def converted(name):
        tmvapy.convert(f"{name}.h5", f"{name}.root", max_distance_deg=9, jobs=1)
        return read_tree(f"{name}.root", "events")

    before, after = converted("run"), converted("aside")
    assert before.dec_deg.notna().sum() > 500
    for name in ("ra_deg", "dec_deg"):
        assert (after[name] - before[name]).abs().quantile(0.95) < 1e-3

    def fitted(name):
        cuts, batch = ImageCuts(max_distance_deg=9), next(open_inputs(name, None)[0].batches())
        measured = measure(batch.part(0, 200), cuts)
        profiles = profile_columns(measured)["image_fit_across_deg"].values
        model = fit_model(measured, cuts)
        of_model = model.predicted_size_pe, model.on_model.stereo.direction
        return model.fit.direction, profiles, *of_model

    before, after = fitted("run.h5"), fitted("aside.h5")
    assert np.nanquantile(separation_deg(before[0], after[0]), 0.8) < 1e-3
    assert np.nanquantile(abs(before[1] - after[1]), 0.95) < 1e-3
    assert np.nanquantile(abs(before[2] / after[2] - 1), 0.8) < 3e-3
    assert np.nanquantile(separation_deg(before[3], after[3]), 0.8) < 1e-3
