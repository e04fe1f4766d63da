"""The kernel against other evaluators of the same forest, on one core and events in memory."""

import os
import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import ROOT
import toy_grid
import xgboost
from harness import IS_TINY, arguments, enter, show, sized
from loky import ProcessPoolExecutor
from tmva_engine import grid_model

import tmvapy
from tmvapy.mva.engines.tmva.reader import book
from tmvapy.mva.forest import kernel
from tmvapy.mva.forest.evaluation import Forest
from tmvapy.mva.forest.weight_file import WeightFile

SIZE = sized(100_000, 500)
VERITAS = "eventdisplay/GammaHadron_BDTs/V4/BDT_2_2_BDT_0.weights.xml.gz"
#: With no features added, numba uses those of that processor: AVX2, and no AVX-512.
AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": ""}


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


def best_with_avx2(path: Path, inputs: np.ndarray) -> tuple[float, np.ndarray]:
    """``best`` for the kernel, in a process that has just compiled it for AVX2 alone."""
    forest = Forest(WeightFile(path))
    timing = best(lambda: forest(inputs))
    (assembly,) = kernel._run.inspect_asm().values()
    if not re.search(r"%ymm\d", assembly) or re.search(r"%zmm\d|%k[0-7]", assembly):
        raise RuntimeError("the kernel was not compiled for AVX2 alone")
    return timing


def compare(
    name: str, path: Path, inputs: np.ndarray, rivals: dict, avx2: ProcessPoolExecutor
) -> list[list[object]]:
    file = WeightFile(path)
    forest, reader, scores = Forest(file), book(file), np.empty(SIZE)
    ours, expected = best(lambda: forest(inputs))
    narrow, narrow_scores = avx2.submit(best_with_avx2, path, inputs).result()
    np.testing.assert_array_equal(narrow_scores, expected)
    name = f"{name}, {(forest.trees.variable >= 0).sum():,} splits"
    loop = {"Reader in C++": lambda: (reader.Evaluate(inputs.reshape(-1), SIZE, scores), scores)[1]}
    rows = []
    for rival, function in (loop | rivals).items():
        theirs, found = best(function)
        np.testing.assert_allclose(found, expected, rtol=0, atol=1e-5 * (rival in rivals))
        rows.append([name, rival, f"{theirs:.2f} µs"])
        for microseconds in (ours, narrow):
            rows[-1] += [f"{microseconds:.3f} µs", f"{theirs / microseconds:.0f}x"]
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


def compare_all(thesis: Path, data: Path | None, avx2: ProcessPoolExecutor) -> list[list[object]]:
    inputs, _ = toys(SIZE, 1)
    table = compare("thesis", thesis, inputs, {}, avx2)
    if data:
        # No real events are public: draw each input from the forest's own cuts on it.
        trees, rng = Forest(WeightFile(data / VERITAS)).trees, np.random.default_rng(0)
        drawn = np.stack([rng.choice(trees.cut[trees.variable == i], SIZE) for i in range(7)])
        table += compare("VERITAS", data / VERITAS, drawn, {}, avx2)

    training, is_gamma = toys(sized(180_000, 2000), 2)
    settings = {"objective": "binary:logistic", "max_depth": 6, "eta": 0.1, "base_score": 0.5}
    booster = xgboost.train(settings | {"nthread": 1}, xgboost.DMatrix(training.T, is_gamma), 200)
    (path,) = tmvapy.export(booster, "forest.xml", variables=toy_grid.VARIABLES, overwrite=True)
    table += compare("gradient", path, inputs, gradient_rivals(booster, inputs.T.copy()), avx2)
    return table


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--data", type=Path, help="the public data sets, for the VERITAS forest")
    options = parser.parse_args()
    data = options.data and options.data.absolute()
    enter(options.folder)
    thesis = Path(grid_model(), "band002_BDT.weights.xml")
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:1])

    with (
        tempfile.TemporaryDirectory() as no_code,  # numba shows no assembly of cached code
        ProcessPoolExecutor(1, env=AVX2 | {"NUMBA_CACHE_DIR": no_code}) as avx2,
    ):
        table = compare_all(thesis, data, avx2)
    headers = ["forest", "against", "theirs", "kernel", "ratio", "with AVX2 alone", "ratio"]
    show("Time per event", headers, table)


if __name__ == "__main__":
    main()
