"""DL1 files that are cut short, hold untriggered showers, or describe their camera wrongly."""

import runpy
import shutil
import warnings

import numpy as np
import pytest
from toys import read_tree, shorten_pack

import tmvapy
from tmvapy.core.errors import InputError, LineageError
from tmvapy.core.lineage import CameraMark
from tmvapy.io.images.files import open_inputs

pytest.importorskip("ctapipe", reason="ctapipe is not installed")
tables = pytest.importorskip("tables")
pytestmark = [pytest.mark.filterwarnings("ignore"), pytest.mark.slow]

TRIGGERS, TELESCOPE_TRIGGERS = "/dl1/event/subarray/trigger", "/dl1/event/telescope/trigger"
GEOMETRY = "/configuration/instrument/telescope/camera/geometry_0"
SHOWERS, USES = 200, 12


def tool(name, folder, *arguments):
    from ctapipe.core import run_tool
    from ctapipe.tools.merge import MergeTool
    from ctapipe.tools.process import ProcessorTool

    kind = {"process": ProcessorTool, "merge": MergeTool}[name]
    run_tool(kind(), list(map(str, arguments)), cwd=folder, raises=True)


@pytest.fixture(scope="module")
def folder(data, built_once):
    """Two whole runs of the first showers of geant4-array's gammas, and tables of the first."""

    def fill(folder):
        with warnings.catch_warnings(action="ignore"):
            script = runpy.run_path(str(data / "geant4-array/make_dl1.py"))
            pack = dict(np.load(data / "geant4-array/gamma-point.npz"))
            events = np.searchsorted(pack["event_id"], 100 * (SHOWERS + 1))
            shorten_pack(data / "geant4-array/gamma-point.npz", folder / "pack.npz", events)
            pack = dict(np.load(folder / "pack.npz"))
            for run in (1, 2):
                pack["header"][[0, 2]] = run, SHOWERS
                np.savez(folder / "pack.npz", **pack)
                script["simulation"](folder / "pack.npz", folder / f"{run}.h5", 1, 1, run)
            tmvapy.tables(folder / "1.h5", [], folder / "tables.npz", jobs=1)

    return built_once("foreign", fill)


@pytest.fixture
def dl1(folder, tmp_path):
    return shutil.copy(folder / "2.h5", tmp_path)


def rewrite(path, node, change):
    """Lets ``change`` alter the rows of a table or of a group's tables, or return those to keep."""
    with tables.open_file(path, "r+") as file:
        found = file.get_node(node)
        for table in [found] if isinstance(found, tables.Table) else list(found):
            rows = table.read()
            kept = change(rows)
            table.truncate(0)
            table.append(rows if kept is None else kept)


def read(path, stored_parameters=False):
    """The event numbers, and the file once it has been read."""
    (file,) = open_inputs(path, None)
    return [
        n for batch in file.batches(stored_parameters) for n in batch.events["eventNumber"]
    ], file


def runs_of(path):
    return [run for _, run in read(path)[1].runs()]


def test_a_whole_run_gives_what_it_threw(folder):
    (run,) = runs_of(folder / "1.h5")
    assert run["thrown"] == SHOWERS * USES
    assert "unusable" not in run


@pytest.mark.parametrize("kept", [slice(0, 150), slice(150, None)])
def test_a_run_that_lacks_one_end_gives_no_rates(dl1, kept):
    numbers = read(dl1)[0][kept]
    for node in (TRIGGERS, TELESCOPE_TRIGGERS, "/dl1/event/telescope/images"):
        rewrite(dl1, node, lambda rows: rows[np.isin(rows["event_id"], numbers)])
    rewrite(dl1, "/simulation/event/subarray/shower", lambda rows: rows[kept])
    assert f"numbers {numbers[0] // 100} to {numbers[-1] // 100} of" in runs_of(dl1)[0]["unusable"]


def test_max_events_of_ctapipe_process_in_single_and_merged_files(folder, tmp_path):
    def first(events, source, name):
        arguments = f"--input={source}", f"--output={tmp_path / name}", f"--max-events={events}"
        tool("process", tmp_path, *arguments, "--write-parameters")
        return tmp_path / name

    def merged(name, *parts):
        tool("merge", tmp_path, *parts, f"--output={tmp_path / name}")
        return tmp_path / name

    def unusable(path):
        return ["--max-events" in run.get("unusable", "") for run in runs_of(path)]

    assert unusable(first(40, folder / "1.h5", "short.h5")) == [True]
    both = merged("both.h5", folder / "1.h5", folder / "2.h5")
    assert unusable(both) == [False, False]
    whole = first(len(read(folder / "1.h5")[0]), both, "one of two.h5")
    assert unusable(whole) == [False, True]
    parts = first(1, folder / "2.h5", "one.h5"), first(10**6, folder / "1.h5", "all.h5")
    assert unusable(merged("mixed.h5", *parts)) == [True, False]


def draw_random_monos(path):
    """Leaves every fifth event one telescope, drawn at random, and so marks one in the next event."""
    with tables.open_file(path) as file:
        triggers = file.get_node(TELESCOPE_TRIGGERS).read()
    numbers, first = np.unique(triggers["event_id"], return_index=True)
    drawn = dict(zip(numbers, triggers["tel_id"][first], strict=True))
    alone, promoted = numbers[::5], numbers[1::5]

    def is_drawn(rows):
        return rows["tel_id"] == [drawn[number] for number in rows["event_id"]]

    def keep(rows):
        return rows[is_drawn(rows) | ~np.isin(rows["event_id"], alone)]

    def mark(rows):
        is_marked = is_drawn(rows) & np.isin(rows["event_id"], [*alone, *promoted])
        rows["event_type"] = np.where(is_marked, 18, 32)
        return keep(rows)

    def one_trigger(rows):
        for row in np.flatnonzero(np.isin(rows["event_id"], alone)):
            rows["tels_with_trigger"][row] = np.arange(1, 5) == drawn[rows["event_id"][row]]

    rewrite(path, TELESCOPE_TRIGGERS, mark)
    rewrite(path, TRIGGERS, one_trigger)
    for node in ("/dl1/event/telescope/images", "/simulation/event/telescope/images"):
        rewrite(path, node, keep)
    return alone


def test_random_monos_are_left_out_unless_the_array_triggered(dl1, tmp_path):
    tmvapy.convert(dl1, tmp_path / "before.root", jobs=1)
    alone = draw_random_monos(dl1)
    counts = tmvapy.convert(dl1, tmp_path / "after.root", jobs=1)
    before, after = (read_tree(tmp_path / f"{name}.root", "events") for name in ("before", "after"))
    expected = before[~before.eventNumber.isin(alone)]
    for name in ("eventNumber", "n_images", "size_pe", "true_energy_tev"):
        np.testing.assert_array_equal(after[name], expected[name])
    assert counts["left_out_untriggered"] == len(alone)
    assert runs_of(dl1)[0]["thrown"] == SHOWERS * USES


def test_random_monos_with_stored_parameters(dl1, tmp_path):
    numbers, alone = read(dl1)[0], draw_random_monos(dl1)
    output = tmp_path / "parameters.h5"
    tool("process", tmp_path, f"--input={dl1}", f"--output={output}", "--write-parameters")
    assert read(output, stored_parameters=True)[0] == [n for n in numbers if n not in alone]


def test_random_monos_of_sim_telarray(data, monkeypatch):
    """The sample has none, so their bit is set in the trigger masks as eventio delivers them."""
    from eventio.simtel.objects import TriggerInformation

    parse = TriggerInformation.parse

    def with_monos(self):
        trigger = parse(self)
        drawn = {3107: slice(None), 3302: slice(0, 1)}.get(self.header.id, slice(0))
        trigger["teltrg_type_mask"] = np.array(trigger["teltrg_type_mask"], np.uint32)
        trigger["teltrg_type_mask"][drawn] |= 1 << 10
        return trigger

    monkeypatch.setattr(TriggerInformation, "parse", with_monos)
    numbers, file = read(next(data.glob("simtel/proton*")))
    assert (numbers, file.left_out()) == ([3302, 4211, 4214], {"untriggered": 1})


def move_pixels(path, move):
    def change(rows):
        moved = move(rows["pix_x"] + 1j * rows["pix_y"])
        rows["pix_x"], rows["pix_y"] = moved.real, moved.imag

    rewrite(path, GEOMETRY, change)


WRONG_CAMERAS = {
    "from the dish": (lambda z: -1j * z.conj(), "is mirrored"),
    "left for right": (np.conj, "is mirrored"),
    "upside down": (np.negative, "is turned by 180°"),
    "on its side": (lambda z: 1j * z, "is turned by 90°"),
}


@pytest.mark.parametrize("is_simulated", [True, False])
@pytest.mark.parametrize("fault", WRONG_CAMERAS)
def test_the_showers_show_a_mirrored_camera(dl1, tmp_path, fault, is_simulated):
    move_pixels(dl1, WRONG_CAMERAS[fault][0])
    if not is_simulated:
        with tables.open_file(dl1, "r+") as file:
            file.remove_node("/simulation/event/subarray/shower")
    with pytest.raises(InputError, match=r"2\.h5: its cameras are mirrored or turned"):
        tmvapy.convert(dl1, tmp_path / "events.root", jobs=1)
    assert not (tmp_path / "events.root").exists()


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        *WRONG_CAMERAS.values(),
        (lambda z: z * np.exp(1j * np.radians(10.893)), "is turned by 10.9°"),
    ],
)
def test_a_camera_is_compared_with_that_of_the_tables(folder, dl1, tmp_path, move, cause):
    move_pixels(dl1, move)
    with pytest.raises(LineageError, match=cause):
        tmvapy.convert(dl1, tmp_path / "events.root", tables=folder / "tables.npz", jobs=1)


def test_the_nominal_focal_length_does_not_pass_for_the_effective_one(folder, dl1, tmp_path):
    def nominal(rows):
        rows["equivalent_focal_length"] = rows["effective_focal_length"] * 28 / 29.305
        rows["effective_focal_length"] = np.nan

    tmvapy.convert(dl1, tmp_path / "events.root", tables=folder / "tables.npz", jobs=1)
    rewrite(dl1, "/configuration/instrument/telescope/optics", nominal)
    with pytest.raises(LineageError, match=r"1\.047 times as large, as with another focal length"):
        tmvapy.convert(dl1, tmp_path / "events.root", tables=folder / "tables.npz", jobs=1)


def test_a_camera_whose_pixels_are_numbered_otherwise_is_the_same():
    x, y = np.mgrid[-2:2:30j, -2:2:30j].reshape(2, -1)
    order = np.random.default_rng(1).permutation(len(x))
    assert CameraMark.of(x, y).difference(CameraMark.of(x[order], y[order])) is None
    assert CameraMark.of(x, y).difference(CameraMark.of(y, x)) == "that is mirrored"
