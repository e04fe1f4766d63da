"""A sub-array gives the events on which it would have triggered, and keeps what was thrown."""

from contextlib import chdir

import numpy as np
import pandas as pd
import pytest
import tomli_w
import uproot
from geant4 import geant4_simulation
from option_inputs import MAPPING
from toys import QUIET, cli

import tmvapy
from tmvapy.core.errors import ConfigError, InputError, LineageError, TmvapyWarning
from tmvapy.io.images.files import ImageInput, open_inputs
from tmvapy.io.images.mapping import read_mapping
from tmvapy.io.images.subarray import SubArray, as_ranges
from tmvapy.io.root.files import read_lineage
from tmvapy.observations.runs import read_runs

pytestmark = QUIET
FAST = {"engine": "fast", "jobs": 1}
THREE = {"telescopes": [1, 2, 4]}
CHAIN = {
    "test_fraction": 0.5,
    "fast": {"max_trees": 3},
    "reconstructed": "n_images > 1",
    "stages": [{"name": "class", "variables": ["MRSW", "MRSL"]}],
}


def telescopes_by_event(file):
    return {
        int(number): batch.layout.ids[batch.telescope[batch.event == row]].tolist()
        for batch in file.batches()
        for row, number in enumerate(batch.events["eventNumber"])
    }


def read(path, telescopes=None, mapping=None, throughput=None):
    return telescopes_by_event(open_inputs(path, mapping, throughput, telescopes)[0])


@pytest.fixture(scope="module")
def images(built_once):
    def fill(folder):
        tmvapy.simulate(folder / "gamma.root", events=150, jobs=1)

    return built_once("subarrays", fill) / "gamma.root"


@pytest.mark.parametrize(
    ("given", "text"),
    [("1, 2,5 - 9,LST", "1,2,5-9,LST"), ([1, "3-4", np.int32(7)], "1,3-4,7"), (3, "3"), (0, "0")],
)
def test_a_choice_is_numbers_ranges_and_types(given, text):
    assert str(SubArray.of(given)) == text


@pytest.mark.parametrize("given", ["", "1,,2", "4-2", []])
def test_a_choice_of_nothing_is_refused(given):
    with pytest.raises(ConfigError, match="numbers, ranges or types"):
        SubArray.of(given)


def test_numbers_are_written_as_the_option_takes_them():
    assert as_ranges([9, 1, 2, 4, 5, 6, 7]) == "1,2,4-7,9"


@pytest.mark.parametrize(
    ("choice", "allowed"),
    [("1,2,4", {1, 2, 4}), ("2-3", {2, 3}), (3, {3})],
)
def test_the_events_are_those_of_ctapipes_software_trigger(data, tmp_path, choice, allowed):
    io, instrument = (pytest.importorskip(f"ctapipe.{part}") for part in ("io", "instrument"))
    path = geant4_simulation(data, "gamma-point", tmp_path / "gamma.h5", 60)
    expected, least = {}, min(len(allowed), 2)
    with io.EventSource(path, allowed_tels=allowed, focal_length_choice="EQUIVALENT") as source:
        trigger = instrument.SoftwareTrigger(source.subarray, min_telescopes=least)
        for event in source:
            if trigger(event):
                expected[event.index.event_id] = sorted(event.dl1.tel)

    whole, part = (open_inputs(path, None, None, own)[0] for own in (None, choice))
    everything, found = telescopes_by_event(whole), telescopes_by_event(part)
    assert found == expected
    assert 0 < len(found) < len(everything)
    ((_, thrown),) = whole.runs()
    assert thrown
    assert part.runs() == [(len(found), thrown)]
    assert part.left_out() == {"untriggered": len(everything) - len(found)}


def test_each_run_of_a_merged_file_keeps_its_own_events(images):
    (file,) = open_inputs(images, None)

    def as_two_runs(log):
        yield from file.batches()
        log.runs += [(100, {"run": 1}), (50, {"run": 2})]

    merged = ImageInput(images, as_two_runs).read_with(None, SubArray.of("1,2"))
    list(merged.batches())
    has_both = [{1, 2} <= set(own) for own in read(images).values()]
    assert merged.runs() == [(sum(has_both[:100]), {"run": 1}), (sum(has_both[100:]), {"run": 2})]


def test_a_type_names_its_telescopes_and_a_stranger_is_refused(images):
    assert read(images, "hess") == read(images, "HESS-like") == read(images)
    for choice in ("1,2,7", "1,2,LST", "1,5-9", "HES"):
        with pytest.raises(InputError, match=r"has no telescope .*, only 1-4 of type HESS-like"):
            read(images, choice)


def test_a_throughput_may_name_a_telescope_that_is_left_out(images):
    assert read(images, "1,2", throughput={3: 0.8}) == read(images, "1,2")
    with pytest.raises(InputError, match="no telescope 7"):
        read(images, "1,2", throughput={7: 0.8})


def test_a_table_keeps_its_mono_events_and_is_chosen_by_number(tmp_path):
    rows = [(1, 1), (1, 2), (1, 3), (2, 1), (2, 3), (3, 2), (4, 3)]
    table = pd.DataFrame(rows, columns=["event", "telescope"])
    table.assign(east=60.0 * table.telescope).to_csv(tmp_path / "images.csv", index=False)
    columns = {"event": "event", "telescope": "telescope", "position_x": "east", "position_y": "0"}
    columns |= {"size": "200", "x": "0.5", "y": "0.5", "width": "0.05", "length": "0.2"}
    columns |= {"position_z": "0", "psi": "1", "pointing_alt": "70", "pointing_az": "0"}
    keys = MAPPING | {"columns": columns}
    (tmp_path / "map.toml").write_text(tomli_w.dumps(keys))
    path, mapping = tmp_path / "images.csv", read_mapping(tmp_path / "map.toml")

    assert read(path, "1,2", mapping) == {1: [1, 2], 3: [2]}
    assert read(path, "1", mapping) == {1: [1], 2: [1]}
    with pytest.warns(TmvapyWarning, match="no image of telescope 8"):
        read(path, "1,2,8", mapping)
    with pytest.raises(InputError, match="by number"):
        read(path, "LST", mapping)


def test_convert_stores_the_lineage_of_the_sub_array(images, tmp_path):
    result = cli("convert", images, "--telescopes", "1,2,4", "-o", tmp_path / "three.root", "-j", 1)
    assert result.exit_code == 0, result.output
    (whole,), (three,) = read_lineage(images), read_lineage(tmp_path / "three.root")
    with uproot.open(tmp_path / "three.root") as file:
        numbers = np.concatenate(file["events/image_telescope"].array(library="np"))
    assert set(numbers) == {1, 2, 4}
    assert len(three.setup.telescopes) == 3
    assert three.thrown == whole.thrown
    assert three.events == sum(len({1, 2, 4} & set(own)) > 1 for own in read(images).values())
    with pytest.raises(ConfigError, match="--telescopes comes too late"):
        tmvapy.train(CHAIN, tmp_path / "three.root", images, tmp_path / "chain", **THREE, **FAST)


@pytest.fixture(scope="module")
def trained(built_once):
    """A chain of three telescopes, with images of the whole array and a run."""

    def fill(folder):
        with chdir(folder):
            tmvapy.simulate("gamma.root", events=5000, view_cone_deg=1.5, offset_deg=0, jobs=1)
            tmvapy.simulate("proton.root", particle="proton", events=3000, seed=2, jobs=1)
            tmvapy.simulate_run("run.root", minutes=2, protons=1000, jobs=1)
            tmvapy.train(CHAIN, "gamma.root", "proton.root", "chain", **THREE, **FAST)

    return built_once("subarray-chain", fill)


@pytest.mark.slow
def test_a_chain_of_a_sub_array_says_what_to_pass(trained, tmp_path):
    chain, run = trained / "chain", trained / "run.root"
    with pytest.raises(LineageError, match=r"so pass --telescopes 1,2,4\."):
        tmvapy.apply(chain, run, **FAST)
    with pytest.raises(LineageError, match="another array"):
        tmvapy.apply(chain, run, telescopes="1-3", **FAST)
    tmvapy.convert(run, tmp_path / "three.root", like=chain, jobs=1, **THREE)
    of_images = tmvapy.apply(chain, run, **THREE, **FAST)
    assert of_images.zeta.notna().any()
    assert of_images.n_images.max() == 3
    stored = tmvapy.apply(chain, tmp_path / "three.root", **FAST)
    np.testing.assert_array_equal(stored.zeta, of_images.zeta)
    with pytest.raises(ConfigError, match="--telescopes comes too late"):
        tmvapy.irf(chain, **THREE, jobs=1)


@pytest.mark.slow
def test_a_run_has_the_live_time_of_the_whole_array_at_every_level(trained, tmp_path):
    tmvapy.convert(trained / "run.root", tmp_path / "two.root", telescopes="1,2", jobs=1)
    (whole,), (stored,) = read_runs(trained / "run.root"), read_runs(tmp_path / "two.root")
    (chosen,) = read_runs(trained / "run.root", telescopes="1,2")
    assert whole.livetime_s == stored.livetime_s == chosen.livetime_s
    with uproot.open(tmp_path / "two.root") as file:
        images = file["events/n_images"].array(library="np")
    has_both = np.array([{1, 2} <= set(own) for own in read(trained / "run.root").values()])
    assert len(images) == len(has_both)
    assert not images[~has_both].any()
    with pytest.raises(ConfigError, match="--telescopes comes too late"):
        read_runs(tmp_path / "two.root", telescopes="1,2")


@pytest.mark.slow
def test_dl3_scores_a_run_anew_for_another_sub_array(trained, tmp_path):
    pytest.importorskip("pyirf")
    given = trained / "chain", trained / "run.root", tmp_path / "dl3"
    options = {"point_like": True, "jobs": 1}
    tmvapy.dl3(*given, **THREE, **options)
    # The folder has this run's events, and they must not stand in for those of the whole array.
    with pytest.raises(LineageError, match="pass --telescopes 1,2,4"):
        tmvapy.dl3(*given, **options)
    # Without the check of the lineage, nothing tells that the held-out gammas are of this choice.
    with pytest.raises(ConfigError, match="--telescopes comes too late"):
        tmvapy.dl3(*given, telescopes="1,2", any_layout=True, **options)
