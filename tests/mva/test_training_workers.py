"""A TMVA training starts only the workers that its events repay, since each holds all of ROOT."""

import pytest
from toys import toy_events

import tmvapy
from tmvapy.mva.training import train

ANALYSIS = {"variables": ["width", "length"], "axes": [{"expression": "zenith", "quantiles": 2}]}


class StartedError(Exception):
    pass


@pytest.mark.parametrize(
    ("tmva", "workers"),
    [
        ({"options": {"NTrees": 200}}, 1),
        ({"options": {"NTrees": 50_000}}, 4),
        ({"method": "MLP"}, 4),
    ],
)
def test_the_number_of_workers(ROOT, tmp_path, monkeypatch, tmva, workers):
    def processes(jobs, fresh):
        raise StartedError(jobs)

    monkeypatch.setattr(train, "Processes", processes)
    signal, background = toy_events(1500, 1, True), toy_events(1500, 2, False)
    with pytest.raises(StartedError, match=f"^{workers}$"):
        tmvapy.train(ANALYSIS | {"tmva": tmva}, signal, background, tmp_path / "model", jobs=4)
