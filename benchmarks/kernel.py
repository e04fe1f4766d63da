"""The kernel against other evaluators of the same forest, on one core and events in memory."""

import os
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import ROOT
import toy_grid
import xgboost
from harness import IS_TINY, arguments, enter, show, sized
from tmva_engine import grid_model

import tmvapy
from tmvapy.mva.engines.tmva.reader import book
from tmvapy.mva.forest.evaluation import Forest
from tmvapy.mva.forest.weight_file import WeightFile

SIZE = sized(100_000, 500)
VERITAS = "eventdisplay/GammaHadron_BDTs/V4/BDT_2_2_BDT_0.weights.xml.gz"


def best(function: Callable[[], np.ndarray]) -> tuple[float, np.ndarray]:
    """Microseconds per event, at the fastest of five calls, and the scores."""
    seconds = []
    for _ in range(5):
        start = time.perf_counter()
        scores = function()
        seconds.append(time.perf_counter() - start)
    return 1e6 * min(seconds) / SIZE, np.asarray(scores).reshape(-1)


def toys(size: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    rng = np.random.default_rng(seed)
    hadron = rng.random(size) < 2 / 3
    events = toy_grid.events(rng, np.full(size, 2), hadron)
    return np.stack([events[name] for name in toy_grid.VARIABLES]), ~hadron


def compare(name: str, path: Path, inputs: np.ndarray, rivals: dict) -> list[list[object]]:
    file = WeightFile(path)
    forest, reader, scores = Forest(file), book(file), np.empty(SIZE)
    ours, expected = best(lambda: forest(inputs))
    name = f"{name}, {(forest.trees.variable >= 0).sum():,} splits"
    loop = {"Reader in C++": lambda: (reader.Evaluate(inputs.reshape(-1), SIZE, scores), scores)[1]}
    rows = []
    for rival, function in (loop | rivals).items():
        theirs, found = best(function)
        np.testing.assert_allclose(found, expected, rtol=0, atol=1e-5 * (rival in rivals))
        rows.append([name, rival, f"{theirs:.2f} µs", f"{ours:.3f} µs", f"{theirs / ours:.0f}x"])
    return rows


def compiled_rival(booster: xgboost.Booster, rows: np.ndarray) -> dict:
    import tl2cgen
    import treelite

    model = treelite.frontend.from_xgboost(booster)
    tl2cgen.export_lib(model, "gcc", "forest.so", params={"quantize": 1, "parallel_comp": 8})
    compiled, matrix = tl2cgen.Predictor("forest.so", nthread=1), tl2cgen.DMatrix(rows)
    return {"TL2cgen": lambda: 2 * compiled.predict(matrix) - 1}


def gradient_rivals(booster: xgboost.Booster, rows: np.ndarray) -> dict:
    experimental = ROOT.TMVA.Experimental
    booster.dump_model("forest.txt")
    names = ROOT.std.vector["std::string"]([f"f{i}" for i in range(rows.shape[1])])
    rbdt = experimental.RBDT.LoadText("forest.txt", names, 2, True, 0.0)
    tensor = experimental.AsRTensor(rows)
    return {
        "XGBoost inplace_predict": lambda: 2 * booster.inplace_predict(rows) - 1,
        **({} if IS_TINY else compiled_rival(booster, rows)),
        "TMVA RBDT": lambda: 2 * np.asarray(rbdt.Compute(tensor)) - 1,
    }


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--data", type=Path, help="the public data sets, for the VERITAS forest")
    options = parser.parse_args()
    data = options.data and options.data.absolute()
    enter(options.folder)
    thesis = Path(grid_model(), "band002_BDT.weights.xml")
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:1])

    inputs, _ = toys(SIZE, 1)
    table = compare("thesis", thesis, inputs, {})
    if data:
        # No real events are public: draw each input from the forest's own cuts on it.
        trees, rng = Forest(WeightFile(data / VERITAS)).trees, np.random.default_rng(0)
        drawn = np.stack([rng.choice(trees.cut[trees.variable == i], SIZE) for i in range(7)])
        table += compare("VERITAS", data / VERITAS, drawn, {})

    training, is_gamma = toys(sized(180_000, 2000), 2)
    settings = {"objective": "binary:logistic", "max_depth": 6, "eta": 0.1, "base_score": 0.5}
    booster = xgboost.train(settings | {"nthread": 1}, xgboost.DMatrix(training.T, is_gamma), 200)
    (path,) = tmvapy.export(booster, "forest.xml", variables=toy_grid.VARIABLES, overwrite=True)
    table += compare("gradient", path, inputs, gradient_rivals(booster, inputs.T.copy()))
    show("Time per event", ["forest", "against", "theirs", "kernel", "ratio"], table)


if __name__ == "__main__":
    main()
