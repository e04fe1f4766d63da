"""A run with 70% of the light, whose muon rings say so, against the same run with that throughput."""

import json
import runpy
import warnings

import numpy as np
import pandas as pd
import pytest
from geant4 import first_events, geant4_simulation
from toys import QUIET

import tmvapy
from tmvapy.observations.dl3.folder import Dl3Folder

c = pytest.importorskip("ctapipe.containers")
ctapipe_io = pytest.importorskip("ctapipe.io")
pytest.importorskip("pyirf")

pytestmark = [QUIET, pytest.mark.slow]
CHAIN = {
    "fast": {"max_trees": 10},
    "reconstructed": "n_images > 1",
    "stages": [
        {"name": "energy", "results": {"energy_tev": "size_pe/1000"}},
        {"name": "class", "variables": ["MRSW", "MRSL"]},
    ],
}


def add_rings(path, obs_id, efficiency):
    """Telescope 4 has rings that scatter too much to tell anything."""
    with ctapipe_io.HDF5TableWriter(path, mode="a", add_prefix=True) as writer:
        for telescope, scatter in {1: 0.1, 2: 0.1, 3: 0.1, 4: 0.9}.items():
            for factor in 1 + scatter * np.linspace(-1, 1, 51):
                row = [
                    c.TelEventIndexContainer(obs_id=obs_id, event_id=1, tel_id=telescope),
                    c.MuonParametersContainer(containment=1.0, completeness=1.0),
                    c.MuonEfficiencyContainer(
                        optical_efficiency=efficiency * factor, is_valid=True
                    ),
                ]
                writer.write(f"dl1/event/telescope/muon/tel_{telescope:03d}", row)


def test_rings_give_the_throughput_unless_one_is_given(data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with warnings.catch_warnings(action="ignore"):
        for pack in ("gamma-diffuse-a", "proton-a"):
            geant4_simulation(data, pack, tmp_path / f"{pack}.h5", 2500)
        observe = runpy.run_path(str(data / "geant4-array/make_dl1.py"))["observation"]
        packs = [first_events(data, pack, tmp_path, 600) for pack in ("gamma-point", "proton-b")]
        observe(*packs, "run.h5", 0.7, 1, 1, 2.83e-11, 2.62, 5, "2020-06-01T22:00:00")
        add_rings("proton-a.h5", 1, 0.2)
        add_rings("run.h5", 5001, 0.14)
    tmvapy.train(CHAIN, "gamma-diffuse-a.h5", "proton-a.h5", "chain", engine="fast", jobs=1)

    def reduced(run, folder, **options):
        tmvapy.dl3("chain", run, folder, jobs=1, **options)
        (record,) = json.loads((tmp_path / folder / "dl3.json").read_text())["runs"]
        return record, Dl3Folder(tmp_path / folder).events(5001)

    factors = {"1": 0.7, "2": 0.7, "3": 0.7}
    with warnings.catch_warnings():
        warnings.filterwarnings("error", ".*muon rings")
        record, events = reduced("run.h5", "muons")
        given, expected = reduced("run.h5", "given", throughput=factors)
    assert record["throughput"] == factors
    assert record["observation"]["is_throughput_of_muons"]
    assert not given["observation"]["is_throughput_of_muons"]
    pd.testing.assert_frame_equal(events, expected)

    tmvapy.apply("chain", "run.h5", "events.root", engine="fast", jobs=1)
    for run, used in (("run.h5", 0.9), ("events.root", None)):
        with pytest.warns(
            tmvapy.TmvapyWarning, match=f"0.70 for telescope 1 in place of {used or 1}"
        ):
            record, _ = reduced(run, f"other-{used}", throughput=used)
        assert record["throughput"] == (used and {"*": used})
