"""For each public function: its kinds of use, and a value of each keyword that must matter."""

from pathlib import Path

import numpy as np
import xgboost
from evidence import TAKEN, Refused, Several, Subject, With, own_copy
from option_inputs import CHAIN, CLASSIFIER, FAST, REGRESSION, SOURCE

import tmvapy

ENGINES = ("tmva", "fast")
JOBS, SCHEDULER = {"jobs": Refused(0, "jobs must")}, {"scheduler": Refused("", "scheduler")}
MACRO = "twice.C"
TWICE = {"variables": ["twice(MRSW)", "MRSL"]}
IMAGE_CUTS = {
    "tail_cuts_pe": Several([(14, 7), Refused({"LST": (14, 7)}, "type 'LST'", only=["images"])]),
    "min_size_pe": 400,
    "max_distance_deg": 0.9,
}


def overwrite(suffix="", only=None):
    return {"overwrite": With(True, {"output": TAKEN + suffix}, only)}


def trained(**arguments):
    result = tmvapy.train(**arguments)
    if not isinstance(result, tmvapy.Model):
        return str(result)
    events = "few.images.root" if "stages" in arguments["analysis"] else "few.root"
    return result.apply(events, any_layout=True, macro=arguments.get("macro"), **FAST)


def optimized(model, **arguments):
    table = tmvapy.optimize(own_copy(model), **arguments)
    return table, list(tmvapy.Model(model).manifest.cut_sets)


def exported(model, **arguments):
    if model in ("booster", "regressor"):
        objective = "binary:logistic" if model == "booster" else "reg:squarederror"
        events = np.random.default_rng(0).normal(size=(50, 2))
        labelled = xgboost.DMatrix(events, events[:, 0] > 0, feature_names=["a", "b"])
        model = xgboost.train({"objective": objective, "nthread": 1}, labelled, 2)
    paths = [path for path in tmvapy.export(model, **arguments) if path.suffix != ".root"]
    lines = [line for path in paths for line in path.read_text().splitlines()]
    return [line for line in lines if "Date" not in line and str(Path.cwd()) not in line]


def learnt(**arguments):
    if arguments.get("output") == "pid.json":
        text = Path("pid.json").read_text()
        Path("pid.json").unlink()
        Path("pid.json").write_text(text)
    return tmvapy.pid.identify(tmvapy.pid.learn(**arguments), "pid.csv", jobs=1)


def read_by_hand(**which):
    reader = tmvapy.Model("regression").reader(**which)
    return reader.EvaluateRegression([0.5, 2.0, 900.0], "BDT")[0]


def defined(**arguments):
    import ROOT

    frame = ROOT.RDataFrame("events", "diffuse.root").Redefine(
        "MRSW", arguments.pop("width", "MRSW")
    )
    frame = tmvapy.Model("classifier").define(frame, **arguments)
    return frame.AsNumpy(
        [str(name) for name in frame.GetDefinedColumnNames() if "key" not in str(name)]
    )


MODELS = {name: {"model": name, "inputs": "few.root"} for name in ("classifier", "regression")}
MODELS["lone weight file"] = {"model": "lone.weights.xml", "inputs": "few.root"}
MODELS["set"] = {"model": "set", "inputs": "gamma.mscw.root"}
MODELS["chain"] = {"model": "chain", "inputs": "few.images.root"}
ON_EVENTS = [f"{kind}, {engine}" for kind in MODELS if kind != "chain" for engine in ENGINES]
ANALYSES = {
    "classifier": {"analysis": CLASSIFIER, "signal": "few.root", "background": "few-off.root"},
    "regression": {"analysis": REGRESSION, "signal": "few.root"},
    "chain": {"analysis": CHAIN, "signal": "few.images.root", "background": "few-off.images.root"},
}
UNLIKE = {"signal": "unlike.root"}
OTHER_EVENTS = {"signal": "gamma.root", "background": "few-off.root"}
OBSERVATION = {
    "livetime_h": 3,
    "alpha": 0.5,
    "theta_deg": 0.2,
    "offset_deg": 0.3,
    "ring_deg": 0.4,
    "stereo": "stereo",
    "thrown": "thrown.toml",
}

JUDGED = {"classifier": {"model": "classifier"}, "chain": {"model": "chain"}}
#: What all functions take that judge a model on events.
JUDGING = JOBS | {
    "telescopes": Several(
        [
            Refused("1,2", "only a chain", only=["classifier"]),
            Refused("9", "no telescope 9", {"signal": "few.images.root"}, ["chain"]),
        ]
    ),
    "mapping": Several(
        [
            Refused("mapping.toml", "only a chain", only=["classifier"]),
            Refused("absent.toml", "absent.toml", {"signal": "few.images.root"}, ["chain"]),
        ]
    ),
    "macro": With(MACRO, {"model": "macro"}, ["classifier"]),
    "any_layout": With(True, {"signal": "unlike-diffuse.root"}, ["classifier"]),
}
WIDE = {"thrown": "wide.toml"}
FLUX = {"goal": "flux"} | WIDE
RUNS = {"runs": "run1.root", "run_list": "runs.csv"}
SHAPES = {"signal": "few.images.root", "background": None, "output": "own.npz"}
PID = {"inputs": "pid.csv", "output": "own.json"}


def with_models(function):
    """``report`` and ``overlay`` call their first argument otherwise than the others."""
    return lambda model, **arguments: function(model, **arguments)


SUBJECTS = {
    "apply": Subject(
        tmvapy.apply,
        {f"{kind}, {e}": own | {"engine": e} for kind, own in MODELS.items() for e in ENGINES},
        JOBS
        | overwrite(".root")
        | {
            "output": "scores.root",
            "engine": Refused("other", "engine"),
            "cut": 0.5,
            "copy": "MRSW",
            "mapping": Several(
                [
                    Refused("mapping.toml", "only a chain", only=ON_EVENTS),
                    Refused("absent.toml", "absent.toml", only=["chain, fast"]),
                ]
            ),
            "throughput": 0.8,
            "telescopes": Several(
                [
                    Refused("1,2", "only a chain", only=ON_EVENTS),
                    With("1,2", {"any_layout": True}, ["chain, fast"]),
                ]
            ),
            "macro": With(MACRO, {"model": "macro"}, ["classifier, fast", "classifier, tmva"]),
            "cut_file": "cuts.dat",
            "epoch": Several(
                [With("V5", {"model": "epochs"}, ["set, fast"]), Refused("V6", "epoch")]
            ),
            "energy": "MCe0",
            "any_layout": With(True, {"inputs": "unlike.root"}, ["classifier, fast"]),
            "suffix": Several([With("own", {"output": "scores/"}), Refused("own", "folder")]),
            "format": Several([With("csv", {"output": "scores/"}), Refused("csv", "folder")]),
            "chunk_size": Refused(0, "chunk size"),
            "scheduler": Refused("", "scheduler", {"output": "scores.root"}),
        },
        {"jobs": 1},
    ),
    "train": Subject(
        trained,
        ANALYSES,
        JOBS
        | SCHEDULER
        | {
            "background": With("few-off.root", {"background": None}, ["classifier", "regression"]),
            "output": "other",
            "overrides": {"seed": 2},
            "engine": "tmva",
            "dry_run": True,
            "telescopes": Several(
                [Refused("1,2", "only a chain", only=["classifier"]), Refused("9", "telescope")]
            ),
            "mapping": Several(
                [
                    Refused("mapping.toml", "only a chain", only=["classifier", "regression"]),
                    Refused("absent.toml", "absent.toml", only=["chain"]),
                ]
            ),
            "macro": With(MACRO, {"overrides": TWICE}),
            "any_layout": With(True, UNLIKE, ["classifier"]),
            "keep_factory_file": Several(
                [With(True, {"engine": "tmva"}), Refused(True, "Factory")]
            ),
            "keep_events": Several([With(True, {"engine": "tmva"}), Refused(True, "events")]),
        },
        FAST | {"output": "model"},
    ),
    "compare": Subject(
        tmvapy.compare,
        {
            "methods": ANALYSES["classifier"] | {"methods": "fast"},
            "scan": ANALYSES["regression"] | {"scan": {"fast.max_trees": 2}, "engine": "fast"},
            "chain": ANALYSES["chain"] | {"methods": "fast", "engine": "fast"},
        },
        JOBS
        | overwrite(only=["methods"])
        | {
            "background": With("few-off.root", {"background": None}),
            "output": "compared",
            "stage": Several(
                [With("light", {"engine": "tmva"}, ["chain"]), Refused("absent", "no stage")]
            ),
            "mapping": Several(
                [
                    Refused("mapping.toml", "only a chain", only=["methods", "scan"]),
                    Refused("absent.toml", "absent.toml", only=["chain"]),
                ]
            ),
            "telescopes": Refused("9", "telescope"),
            "methods": "box",
            "scan": {"fast.max_trees": 1},
            "folds": 2,
            "rejection": 0.5,
            "overrides": Several([{"seed": 2}, Refused({"tmva.options.NTrees": 2}, "engine tmva")]),
            "engine": With("fast", {"engine": "tmva"}),
            "macro": With(MACRO, {"overrides": TWICE}, ["methods"]),
            "any_layout": With(True, UNLIKE, ["methods"]),
        },
        {"jobs": 1},
    ),
    "optimize": Subject(
        optimized,
        {
            "classifier": {"model": "classifier"},
            "flux": {"model": "classifier"} | FLUX,
            "rates": {"model": "cta", "rates": "rates.root", "goal": "flux"},
            "chain": {"model": "chain"} | FLUX,
        },
        JUDGING
        | OBSERVATION
        | OTHER_EVENTS
        | overwrite(".ecsv", ["classifier"])
        | {
            "output": "cuts.ecsv",
            "goal": "significance",
            "name": "own",
            "rates": With("rates.root", {"rates": None}),
            "strength": 0.3,
            "spectral_index": -2,
            "min_background": With(150, {"background": "proton.root"}, ["classifier"]),
            "alpha": With(0.5, {"goal": "significance"}, ["flux", "rates", "chain"]),
        },
        {"jobs": 1},
    ),
    "irf": Subject(
        tmvapy.irf,
        JUDGED | {"none": {"model": None, "signal": "diffuse.root", "background": "proton.root"}},
        JUDGING
        | {name: With(value, only=["chain"]) for name, value in OBSERVATION.items()}
        | {name: With(value, only=["classifier"]) for name, value in OTHER_EVENTS.items()}
        | overwrite(only=["none"])
        | {
            "output": With("irf", only=["none"]),
            "cut": 0.5,
            "stereo": With("stereo", only=["chain", "none"]),
            "selection": With("MRSW < 0.5", only=["chain"]),
            "offset_deg": Several(
                [
                    With(0.3, only=["none"]),
                    Refused(0.2, "offset", {"signal": "gamma.root"}, ["none"]),
                ]
            ),
            "zenith_deg": Refused((40, 50), "not both thrown at 40"),
            "file_type": Several(
                [With("svg", {"output": "irf"}, ["none"]), Refused("svg", "output")]
            ),
        },
        WIDE | {"jobs": 1},
    ),
    "diagnose": Subject(
        tmvapy.diagnose,
        JUDGED
        | {"regression": {"model": "regression"}, "stored": {"model": "classifier", "only": "gap"}},
        JUDGING
        | overwrite(only=["stored"])
        | {
            "signal": Several(
                [
                    With("gamma.root", {"model": "stereo", "only": "resolution"}, ["classifier"]),
                    With("few.images.root", {"only": "resolution"}, ["chain"]),
                    Refused("gamma.root", "", only=["classifier", "regression", "stored"]),
                ]
            ),
            "background": Refused("few-off.root", "background"),
            "any_layout": With(
                True, {"model": "stereo", "only": "resolution"} | UNLIKE, ["classifier"]
            ),
            "output": With("tables", only=["stored"]),
            "only": "shap",
            "variables": "MRSL",
            "bands": 1,
            "file_type": Several(
                [With("svg", {"output": "d"}, ["stored"]), Refused("svg", "output")]
            ),
        },
        {"jobs": 1},
    ),
    "overlay": Subject(
        with_models(tmvapy.overlay),
        JUDGED,
        JUDGING | OTHER_EVENTS | {"against": "MRSW", "cut": 0.5},
        {"jobs": 1},
    ),
    "efficiency": Subject(
        lambda signal, **arguments: tmvapy.efficiency(on=signal, **arguments),
        {"classifier": JUDGED["classifier"] | {"signal": "few.root"}}
        | {"chain": JUDGED["chain"] | {"signal": "few.images.root"}},
        JUDGING
        | {
            "off": With("few-off.root", {"alpha": 0.1}),
            "on_selection": "MRSW < 0",
            "off_selection": With("MRSW > 1", {"on_selection": "MRSW < 1", "alpha": 0.1}),
            "alpha": With(
                0.5, {"on_selection": "MRSW < 1", "off_selection": "MRSW > 1", "alpha": 1}
            ),
            "cut": 0.5,
        },
        {"jobs": 1},
    ),
    "convert": Subject(
        tmvapy.convert,
        {
            "images": {"inputs": "few.images.root", "tables": "tables.npz", "any_layout": True},
            "like": {"inputs": "few.images.root", "like": "chain"},
            "table": {"inputs": "images.parquet", "mapping": "mapping.toml"},
            "mscw": {"inputs": "gamma.mscw.root"},
        },
        JOBS
        | SCHEDULER
        | IMAGE_CUTS
        | overwrite(".root")
        | {
            "tables": With("tables.npz", {"tables": None}),
            "like": With("chain", {"like": None}),
            "mapping": With("mapping.toml", {"mapping": None}),
            "image_parameters": {"image_kept": lambda images: images.survives.sum(axis=1)},
            "model_fit": True,
            "frame": True,
            "atmosphere": "air.csv",
            "telescopes": With("1,2", {"any_layout": True}, ["images", "like", "table"]),
            "jobs": Refused(0, "jobs must", only=["images", "table"]),
            "time_limit_ns": Refused(1, ""),
            "time_neighbours": Refused(2, ""),
            "stored_parameters": Refused(True, "", only=["images", "like", "mscw"]),
            "throughput": 0.8,
            "any_layout": With(True, {"min_size_pe": 60, "any_layout": False}, ["images"]),
        },
        {"output": "events.root", "jobs": 1},
    ),
    "tables": Subject(
        tmvapy.tables,
        {"images": SHAPES},
        JOBS
        | SCHEDULER
        | IMAGE_CUTS
        | overwrite(".npz")
        | {
            "fraction": 0.5,
            "telescopes": "1-3",
            "mapping": Refused("absent.toml", "absent.toml"),
            "time_limit_ns": Refused(1, "no pixel times"),
            "time_neighbours": Refused(2, "needs a time limit"),
            "stored_parameters": Refused(True, "parameters"),
            "any_layout": With(True, {"signal": ["few.images.root", "other.images.root"]}),
        },
        {"jobs": 1},
    ),
    "display": Subject(
        tmvapy.display,
        {"images": {"images": "few.images.root"}},
        IMAGE_CUTS
        | overwrite(".png")
        | {
            "output": "event.png",
            "event": Refused(-5, "no event -5"),
            "time_limit_ns": Refused(1, "no pixel times"),
            "time_neighbours": Refused(2, "needs a time limit"),
            "throughput": 0.8,
        },
    ),
    "simulate": Subject(
        tmvapy.simulate,
        {"images": {}, "mscw": {"mscw": "vts", "tables": "tables.npz"}},
        JOBS
        | overwrite(".root")
        | {
            "particle": "proton",
            "events": 7,
            "array": "veritas",
            "zenith_deg": 30,
            "azimuth_deg": 90,
            "energy_tev": (1, 2),
            "spectral_index": -3,
            "radius_m": 100,
            "view_cone_deg": 1,
            "offset_deg": 1,
            "seed": 2,
            "mscw": "cta",
            "tables": With("tables.npz", {"tables": None}),
        },
        {"output": "own.root", "events": 10, "jobs": 1},
    ),
    "simulate_run": Subject(
        tmvapy.simulate_run,
        {"run": {"output": "own.root", "minutes": 0.2, "protons": 10, "jobs": 1}},
        JOBS | overwrite(".root") | {"minutes": 0.3, "flux": 3, "protons": 20, "run": 2},
    ),
    "export": Subject(
        exported,
        {
            "folder": {"model": "cta", "output": "exported", "to": "cta"},
            "booster": {"model": "booster", "output": "own.xml"},
        },
        overwrite(".xml", ["booster"])
        | {
            "to": Several(
                [
                    With("cta", {"to": None}, ["folder"]),
                    Refused("cta", "", {"model": "lone.weights.xml"}),
                ]
            ),
            "cut": 0.5,
            "epoch": "V6",
            "variables": ["x", "y"],
            "names": With("e", {"model": "regressor"}, ["booster"]),
            "missing": "a",
        },
    ),
    "info": Subject(
        tmvapy.info,
        {"model": {"path": "lone.weights.xml"}},
        # A map takes whole images, as in observations/test_run_quality.py.
        {
            "as_json": True,
            "output": Refused("cameras.png", "no camera maps"),
            "overwrite": Refused(True, "needs an output"),
        },
    ),
    "init": Subject(
        tmvapy.init,
        {"analysis": {"source": "thesis"}, "chain": {"source": "full"}},
        {"output": "own.toml", "overrides": {"seed": 2}},
    ),
    "load_analysis": Subject(
        tmvapy.load_analysis, {"preset": {"analysis": "thesis"}}, {"overrides": {"seed": 2}}
    ),
    "report": Subject(
        with_models(tmvapy.report),
        {"classifier": {"model": "small"}},
        JOBS
        | overwrite(".html")
        | {
            "signal": "gamma.root",
            "background": Several(
                ["proton.root", Refused("proton.root", "classifier", {"model": "regression"})]
            ),
            "against": Several(["MRSW", Refused("MRSW", "classifier", {"model": "regression"})]),
            "cut": Several([0.5, Refused(0.5, "classifier", {"model": "regression"})]),
            "mapping": Refused("mapping.toml", "only a chain", {"signal": "few.root"}),
            "telescopes": Refused("1,2", "only a chain", {"signal": "few.root"}),
            "macro": Refused("absent.C", "absent.C", {"signal": "few.root"}),
            "any_layout": With(True, {"signal": "unlike-diffuse.root"}),
        },
        {"output": "own.html", "jobs": 1},
    ),
    "dl3": Subject(
        tmvapy.dl3,
        {"chain": {"model": "chain"} | RUNS},
        JOBS
        | SCHEDULER
        | overwrite()
        | {
            "signal": "gamma.images.root",
            "background": Several(
                [
                    "few-off.images.root",
                    Refused("few-off.images.root", "-b", {"point_like": True}),
                    Refused("few-off.images.root", "-b", {"off": "run2.root"}),
                ]
            ),
            "off": "run2.root",
            "source": SOURCE,
            "cut": 0.5,
            "page_only": With(True, {"source": SOURCE}),
            "point_like": True,
            "theta_deg": With(0.2, {"point_like": True}),
            "run_list": With("runs.csv", {"run_list": None}),
            "throughput": 0.9,
            "telescopes": Refused("1,2", "telescope"),
            "thrown": "thrown.toml",
            "mapping": Refused("absent.toml", "absent.toml"),
        },
        {"output": "dl3", "jobs": 1},
    ),
    "pid.learn": Subject(
        learnt,
        {"independent": PID | {"method": "independent"}, "mixture": PID},
        JOBS
        | overwrite(".json", ["independent"])
        | {
            "method": With("independent", only=["mixture"]),
            "prior": "deviation",
            "blocks": ["e1", "e2"],
            "particle_column": With("kind", {"blocks": ["e1", "e2"]}),
            "energy_column": With("gev", {"blocks": ["e1", "e2"]}),
            "update": With(True, {"output": "pid.json"}),
        },
        {"jobs": 1},
    ),
    "pid.identify": Subject(
        tmvapy.pid.identify,
        {"model": {"model": "pid.json", "inputs": "pid.csv", "jobs": 1}},
        JOBS
        | overwrite(".csv")
        | {"output": "own.csv", "priors": {"e-": 1, "pi-": 9}, "copy": "e1", "figure": "own.png"},
    ),
    "Model.define": Subject(
        defined,
        {"frame": FAST},
        JOBS
        | {
            "columns": "Is_Gamma",
            "engine": Refused("other", "engine"),
            "cut": With(0.5, {"columns": "Is_Gamma"}),
            "macro": Refused("absent.C", "absent.C"),
            "any_layout": With(True, {"width": "MRSW - 8"}),
        },
    ),
    "Model.cut": Subject(
        lambda **name: tmvapy.Model("classifier").cut(**name), {"classifier": {}}, {"name": "std"}
    ),
    "Model.threshold": Subject(
        lambda **cut: tmvapy.Model("classifier").threshold(0, **cut),
        {"classifier": {}},
        {"cut": 0.5},
    ),
    "Model.reader": Subject(
        read_by_hand,
        {"regression": {"target": "e"}},
        {"band": 1, "target": "w"},
    ),
}
