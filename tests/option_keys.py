"""For each file that users write: its kinds, and a value of each key that must matter."""

import copy
from pathlib import Path

import pandas as pd
import tomli_w
from evidence import Refused, Several, Subject, With, own_copy
from option_inputs import CHAIN, CLASSIFIER, FAST, MAPPING, REGRESSION, THROWN, WIDE

import tmvapy


def written(table, keys):
    """A file of ``table`` with these dotted keys. One in a list is in its first item. None removes."""
    table = copy.deepcopy(table)
    for key, value in copy.deepcopy(keys).items():
        *parents, last = key.split(".")
        node = table
        for parent in parents:
            node = node.setdefault(parent, {})
            node = node[0] if isinstance(node, list) else node
        node[last] = value
        if value is None:
            del node[last]
    Path("own.toml").write_text(tomli_w.dumps(table))
    return "own.toml"


def trained(base, engine="fast", then=None, gammas="few", **keys):
    """What the model scores and counts. ``then`` looks at it in another way."""
    stem = ".images.root" if "stages" in base else ".root"
    background = None if "targets" in base else f"few-off{stem}"
    path = Path(written(base, keys))
    model = tmvapy.train(path, f"{gammas}{stem}", background, "model", engine=engine, jobs=1)
    path.unlink()
    if then:
        return then(model)
    cut = "own" if "own" in model.manifest.analysis.cuts else None
    bands = [(band.counts, band.notes) for band in model.manifest.bands]
    return model.apply(f"few{stem}", cut=cut, **FAST), bands


def operated(**keys):
    """What a chain gives whose first stage is an operation."""
    stage = {"name": "geometry"} | keys
    if "image_a" in keys["gives"]:
        stage["results"] = {"total": "Sum$(image_a)"}
    last = {"name": "class", "variables": ["size_pe"]}
    changes = {"stages": [stage, last], "images.tables": False, "reconstructed": None}
    return trained(CHAIN, **changes)


def response(model):
    return tmvapy.irf(model, signal="diffuse.root", background="proton.root", jobs=1)


def best_cuts(model):
    events = {"signal": "diffuse.root", "background": "proton.root", "thrown": "wide.toml"}
    return tmvapy.optimize(model, goal="flux", **events, jobs=1)


def far_events(model):
    events = pd.DataFrame({"MRSW": [0, 1e6], "MRSL": 0.0, "energy_tev": 1.0})
    return model.apply(events, any_layout=True, **FAST)


def cut_in_theta(model):
    return model.cut("own").theta_deg


def converted(base, inputs, **keys):
    tmvapy.convert(inputs, "own.root", mapping=written(base, keys), jobs=1)
    Path("own.toml").unlink()


def at_site(**keys):
    chain = {"images": {"tables": False}, "stages": [CLASSIFIER | {"name": "shape"}]}
    chain["stages"][0] |= {"variables": ["size_pe"], "axes": []}
    files, mapping = ("gamma.mscw.root", "proton.mscw.root"), written({}, keys)
    model = tmvapy.train(chain, *files, "model", mapping=mapping, **FAST)
    found = model.apply(files[0], mapping=mapping, **FAST)
    Path(mapping).unlink()
    return found


def described(**keys):
    path = written({"signal": THROWN, "background": WIDE}, keys)
    found = tmvapy.optimize(own_copy("classifier"), goal="flux", thrown=path, jobs=1)
    Path(path).unlink()
    return found


def listed(**cells):
    pd.DataFrame([{"obs_id": 1} | cells]).to_csv("own.csv", index=False)
    tmvapy.dl3("chain", "run1.root", "dl3", run_list="own.csv", point_like=True, jobs=1)


BINNED = {"expression": "size_pe", "edges": [0, 400, 1e9]}
OWN_CUT = {"cuts": {"own": {"gamma_efficiency": 0.8, "min_images": 2}}}
NO_EDGES = {"axes.edges": None}
TMVA = {"engine": "tmva"}
CLASSIFIER_ALONE = ["classifier"]
CELLS = {"cut_axes": [BINNED], "gammas": "diffuse"}
#: A regression on so few events is cross-validated instead.
STOPPED = {"fast.max_trees": 60, "fast.options": {"learning_rate": 0.3}, "gammas": "diffuse"}
IN_PAIRS = {f"columns.{name}": name for name in ("x_deg", "y_deg", "true_x_deg", "true_y_deg")}
CORE = {f"columns.{name}": name for name in ("true_core_x_m", "true_core_y_m")}
JUDGED = {"then": best_cuts}


def column(formula, given=None):
    return With(formula, JUDGED | (given or {}), CLASSIFIER_ALONE)


ANALYSIS = Subject(
    trained,
    {"classifier": {"base": CLASSIFIER}, "regression": {"base": REGRESSION}},
    {
        "preset": With("thesis", {"tmva": None} | TMVA, CLASSIFIER_ALONE),
        "learner": Several(
            [With("fisher", {"tmva": None} | TMVA, CLASSIFIER_ALONE), Refused("knn", "fast engine")]
        ),
        "task": Refused("stereo", "the task stereo needs"),
        "variables": ["MRSW", "Xmax"],
        "selection": "MRSL < 1",
        "signal_selection": "MRSL < 1",
        "background_selection": "MRSL < 5",
        "signal_weight": "size_pe",
        "background_weight": "size_pe",
        "group": ["size_pe"],
        "background_ratio": 0.2,
        "test_fraction": 0.3,
        "seed": 2,
        "min_events": With(150, {"axes.edges": [0.1, 0.3, 100]}),
        "max_events": 70,
        "gamma_efficiency": 0.5,
        "report_correlation": 0.01,
        "scoring": With("far", {"then": far_events}),
        "source_dependent": With(True, {"variables": ["MRSW", "x_deg"]}),
        "cuts": {"own": 0.5},
        "cuts.own.gamma_efficiency": With(0.3, OWN_CUT),
        "cuts.own.min_size_pe": With(300, OWN_CUT),
        "cuts.own.min_images": With(3, OWN_CUT),
        "cuts.own.theta2_deg2": With(0.02, OWN_CUT | {"then": cut_in_theta}),
        "axes.expression": "2*energy_tev",
        "axes.edges": [0.1, 0.8, 100],
        "axes.bins": With([[0.1, 1], [0.5, 100]], NO_EDGES),
        "axes.quantiles": With(2, NO_EDGES),
        "axes.extend": With(True, {"axes.edges": [0.3, 3]}),
        "axes.interpolate": "log",
        "cut_axes.expression": With("size_pe/2", CELLS),
        "cut_axes.edges": With([0, 900, 1e9], CELLS),
        "balance.expression": With("2*size_pe", {"balance": BINNED}),
        "balance.edges": With([0, 900, 1e9], {"balance": BINNED}),
        "tmva.method": Several(
            [With("LD", {"tmva": None} | TMVA, CLASSIFIER_ALONE), Refused("LD", "fast engine")]
        ),
        "tmva.options": With({"NTrees": 2}, TMVA | {"variables": ["MRSW", "size_pe"]}),
        "tmva.factory": Refused({"Nonsense": 1}, "Nonsense", TMVA, CLASSIFIER_ALONE),
        "tmva.loader": With({"NormMode": "EqualNumEvents"}, TMVA, CLASSIFIER_ALONE),
        "fast.max_trees": With(
            1, STOPPED | {"variables": ["MRSW", "size_pe"], "fast.max_trees": 5}
        ),
        "fast.patience": With(1, STOPPED, CLASSIFIER_ALONE),
        "fast.validation_fraction": With(0.6, STOPPED, CLASSIFIER_ALONE),
        "fast.options": {"max_depth": 1, "min_child_weight": 1, "learning_rate": 0.5},
        "ranks": Several(
            [
                With(2, {"variables": ["MRSW", "Alt$(image_size_pe[{rank}], 0)"]}),
                Refused(2, "{rank}"),
            ]
        ),
        "define": With({"shape": "MRSL"}, {"variables": ["MRSW", "{shape}"]}),
        "targets": {"e": "Xmax"},
        "outputs": {"twice": "2*e"},
        "columns.true_energy_tev": column("min(1.2*true_energy_tev, 30)"),
        "columns.energy_tev": column("1.2*energy_tev", {"then": response}),
        **{key: column(f"0.9*{name}", IN_PAIRS) for key, name in IN_PAIRS.items()},
        **{key: Refused("absent", "absent", JUDGED | CORE, CLASSIFIER_ALONE) for key in CORE},
        "columns.zenith_deg": Refused("absent", "absent", JUDGED, CLASSIFIER_ALONE),
        "columns.true_particle": Refused("absent", "absent", JUDGED, CLASSIFIER_ALONE),
        "columns.image_size_pe": With("image_size_pe/2", OWN_CUT | {"cuts.own.min_size_pe": 150}),
        "columns.n_images": With("n_images - 1", OWN_CUT),
    },
)

RESULT = {"stages.results": {"error": "abs(e)"}}
CHAIN_FILE = Subject(
    trained,
    {"chain": {"base": CHAIN}},
    {
        "preset": Refused("thesis", "no chain's preset"),
        "folds": 3,
        "reconstructed": "n_images > 2",
        "images.tail_cuts_pe": [12, 6],
        "images.min_size_pe": 100,
        "images.max_distance_deg": 1.8,
        "images.stored_parameters": Refused(True, "parameters"),
        "images.time_limit_ns": Refused(-1, "time limit"),
        "images.time_neighbours": Refused(2, "needs a time limit"),
        "images.tables": With(True, {"images.tables": False}),
        "images.model_fit": True,
        "stages.name": "other",
        "stages.rows": Refused("images", "'e'"),
        "stages.optional": With(True, {"stages.min_events": 10_000}),
        "stages.inputs": {"half": "size_pe/2"},
        "stages.results": {"twice": "2*e"},
        "stages.calibrate": With({"error": "abs(e - log10(true_energy_tev))"}, RESULT),
        "stages.working": With(["error"], RESULT),
        "stages.operation": Refused("other", "no operation 'other'"),
    },
)

POINT, SIZE = ["image_x_deg", "image_y_deg"], "image_size_pe"
ON_AXES = {"point": POINT, "axis": "image_psi_rad"}
OFF_AXES = {"point": POINT[::-1], "axis": "2*image_psi_rad"}


def operation(name, given, trials):
    """``gives`` is tried with its first two names swapped, and ``otherwise`` with faint images missing."""
    first, second, *others = given["gives"]
    key = next(iter(given))
    faint_are_missing = {key: [f"sqrt({SIZE} - 200)", SIZE]}
    shared = {"gives": [second, first, *others], "otherwise": With(7, faint_are_missing)}
    return Subject(operated, {name: {"operation": name} | given}, trials | shared)


OPERATIONS = {
    "WeightedMean": operation(
        "weighted_mean",
        {"values": POINT, "gives": ["a", "b"]},
        {"values": POINT[::-1], "weight": SIZE},
    ),
    "ToImageFrame": operation(
        "to_image_frame",
        ON_AXES | {"gives": ["image_a", "image_b"]},
        OFF_AXES | {"origin": ["0.5", "0"]},
    ),
    "CombinePoints": operation(
        "combine_points",
        ON_AXES | {"errors": ["2", "1"], "gives": ["a", "b", "c"]},
        OFF_AXES | {"errors": ["3", "1"]},
    ),
    "IntersectAxes": operation(
        "intersect_axes", ON_AXES | {"gives": ["a", "b", "c"]}, OFF_AXES | {"weight": SIZE}
    ),
    "Parallax": operation(
        "parallax",
        {"point": POINT, "telescope": ["image_tel_x_m", "image_tel_y_m"]}
        | {"gives": ["a", "b", "image_c", "image_d"]},
        {"point": POINT[::-1], "telescope": ["image_tel_y_m", "image_tel_x_m"], "weight": SIZE},
    ),
}

TRUTH = {"true_particle": 0, "true_energy": "1", "true_alt": 70, "true_az": 1}
TRUTH |= {"true_core_x": 1, "true_core_y": 1, "true_xmax": 300}
WITH_TRUTH = {f"columns.{name}": value for name, value in TRUTH.items()}
WITH_TRUTH |= {"units.true_energy": "TeV", "units.true_direction": "deg", "units.true_core": "m"}
OBSERVED = {"longitude_deg": 16.5, "latitude_deg": -23.3}
OBSERVED |= {"columns.time": "59000.9 + event/1e6", "units.time": "mjd_utc"}
#: With one telescope, no other image can contradict a made-up pointing.
ALONE = {"columns.has_image": "telescope == 1"}
TRACKED = ALONE | OBSERVED | {"columns.pointing_alt": None, "columns.pointing_az": None}
TRACKED |= {"columns.pointing_ra": 240, "columns.pointing_dec": -30}
IN_METRES = {"units.camera": "m", "columns.focal_length": 57, "units.focal_length": "m"}
JOINED = {"join": ["gains.csv"], "columns.size": "size*gain"}
MAPPING_FILE = Subject(
    converted,
    {"images": {"base": MAPPING, "inputs": "images.parquet"}},
    {
        "altitude_m": 100,
        "longitude_deg": With(20, OBSERVED),
        "latitude_deg": With(-20, OBSERVED),
        "instrument": With("own", OBSERVED),
        "images": Refused("absent", "absent", {"inputs": "few.root"}),
        "events": Refused("absent", "absent", {"inputs": "few.root"}),
        "join": With(["gains.csv"], {"columns.size": "size*gain"}),
        "per_image": {"half": "size/2"},
        "per_event": {"half": "event/2"},
        **{f"columns.{name}": f"0.9*{name}" for name in ("size", "x", "y", "width", "psi")},
        **{f"columns.{name}": f"1.1*{name}" for name in ("length", "position_x", "position_y")},
        **{
            f"columns.{name}": f"{name} + 1"
            for name in ("event", "telescope", "pointing_alt", "pointing_az")
        },
        "columns.position_z": "telescope",
        "columns.run": 5,
        "columns.shower": With("floor(event/2)", WITH_TRUTH),
        "columns.joined_telescope": With("telescope + 1", JOINED),
        "columns.has_image": "size > 200",
        "columns.type": "telescope % 2",
        "columns.skewness": 0.3,
        "columns.leakage": 0.1,
        "columns.n_pixels": 9,
        "columns.focal_length": With(60, IN_METRES),
        "columns.camera_radius_deg": 1.2,
        "columns.time": With("59000.8 + event/1e6", OBSERVED),
        "columns.pointing_ra": With(245, TRACKED),
        "columns.pointing_dec": With(-25, TRACKED),
        **{f"columns.{name}": With(f"{value} + 1", WITH_TRUTH) for name, value in TRUTH.items()},
        "columns.true_alt": With(70.1, ALONE | WITH_TRUTH),
        "units.camera": With(
            "mrad", {f"columns.{n}": f"8*{n}" for n in ("x", "y", "width", "length")}
        ),
        "units.psi": With("rad", {"columns.psi": "psi/57.3"}),
        "units.pointing": With("rad", ALONE | {"columns.pointing_alt": 1.2}),
        "units.time": With("mjd_tt", OBSERVED),
        "units.focal_length": With("cm", IN_METRES | {"columns.focal_length": 5700}),
        "units.position": "cm",
        "units.true_energy": With("GeV", WITH_TRUTH | {"columns.true_energy": 1000}),
        "units.true_direction": With(
            "rad", WITH_TRUTH | {"columns.true_alt": 1.22, "columns.true_az": 0.02}
        ),
        "units.true_core": With("cm", WITH_TRUTH),
    },
)

_PARIS = ("MRSW", "MRSL", "reduced_width", "reduced_width_error", "model_Xmax", "Omega_deg")
_PARIS += ("Delta_Q", "R_E", "ln_Nphot", "n_images")
PARIS = {
    "paris": dict.fromkeys(_PARIS, "size/size + 9"),
    "units": {"reduced_width": "1e-3", "Omega": "deg", "Nphot": "ln"},
}
PARIS_FILE = Subject(
    converted,
    {"parameters": {"base": PARIS, "inputs": "images.parquet"}},
    {f"paris.{name}": 11 for name in _PARIS}
    | {"units.Omega": "mrad", "units.Nphot": "log10"}
    | {"units.reduced_width": With("1", {"paris.reduced_width": 0.002})},
)

_RUN = {
    "thrown": 2e5,
    "energy_tev": [0.005, 2000],
    "spectral_index": -2.2,
    "radius_m": 600,
    "view_cone_deg": 9,
    "inner_cone_deg": Refused(1.5, "fill the camera only from"),
    "offset_deg": Refused(7.9, "fill the camera only to"),
    "zenith_deg": Refused([50, 60], "zenith angles outside"),
    "azimuth_deg": Refused(77, "azimuths other than"),
    "run": Refused(7, "run"),
}
THROWN_FILE = Subject(
    described,
    {"simulations": {}},
    {f"{role}.{key}": value for role in ("signal", "background") for key, value in _RUN.items()}
    | {
        "signal.particle": Refused("proton", "proton"),
        "background.particle": Refused("electron", "electron"),
    },
)

MSCW_SITE = Subject(
    at_site,
    {"mscw": {"altitude_m": 1000}},
    {"altitude_m": 2000},
)

SITE = {"longitude_deg": 16.5, "latitude_deg": -23.27, "altitude_m": 1800}
RUN_LIST = Subject(
    listed,
    {"run": {}},
    {
        "obs_id": With(1, {"obs_id": 2, "dead_fraction": 0.1}),
        "start": With(
            "2020-06-02T21:55:00", {"start": "2020-06-02T21:54:27", "stop": "2020-06-02T21:56:27"}
        ),
        "stop": With(
            "2020-06-02T21:56:00", {"start": "2020-06-02T21:54:27", "stop": "2020-06-02T21:56:27"}
        ),
        "livetime_s": 100,
        "dead_fraction": 0.2,
        **{name: With(value + 0.01, SITE) for name, value in SITE.items()},
        "instrument": "own",
        "throughput": 0.9,
        "throughput_2": 0.9,
    },
)

#: By the name of the schema.
SUBJECTS = {
    "Analysis": ANALYSIS,
    "ChainAnalysis": CHAIN_FILE,
    **OPERATIONS,
    "ColumnMapping": MAPPING_FILE,
    "ParisMapping": PARIS_FILE,
    "Site": MSCW_SITE,
    "ThrownFile": THROWN_FILE,
    "run list": RUN_LIST,
}
