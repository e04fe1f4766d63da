"""scikit-learn's random forests on FACT's events, set up as in FACT's open Crab analysis with aict-tools."""

from pathlib import Path

import h5py
import numpy as np
import pandas as pd
from harness import sized
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

DEG_PER_MM = np.degrees(1 / 4889)
_SHARED = [
    *("width", "length", "area", "log_size", "skewness_long", "leakage1", "leakage2"),
    *("concentration_cog", "concentration_core", "num_pixel_in_shower"),
    "photoncharge_shower_variance",
]
_SHAPE = [
    *("skewness_trans", "concentration_one_pixel", "concentration_two_pixel"),
    *("num_islands", "density"),
]
CLASS_FEATURES = [*_SHARED, *_SHAPE, "kurtosis_long", "kurtosis_trans", "area_for_size"]
ENERGY_FEATURES = [
    *(*_SHARED, *_SHAPE),
    *("size", "photoncharge_shower_mean", "photoncharge_shower_max", "distance"),
]
DISP_FEATURES = [
    *_SHARED,
    *("kurtosis_long", "slope_long", "time_gradient_slope_long", "photoncharge_shower_mean"),
    *("elongation", "log_size_per_area"),
]


def read(path: Path) -> pd.DataFrame:
    """A file's events, with the derived features and the truth under tmvapy's names."""
    with h5py.File(path) as file:
        stored = {name: column[:] for name, column in file["events"].items() if column.ndim == 1}
    events = pd.DataFrame(stored)
    area, log_size = np.pi * events.width * events.length, np.log(events["size"])
    added = {
        "area": area,
        "log_size": log_size,
        "density": events["size"] / area,
        "area_for_size": area / log_size**2,
        "log_size_per_area": log_size / area,
        "elongation": 1 - events.width / events.length,
        "distance": np.hypot(events.cog_x, events.cog_y),
        "is_gamma": events.corsika_run_header_particle_id == 1,
        "true_energy_tev": events.corsika_event_header_total_energy / 1000,
    }
    return pd.concat([events, pd.DataFrame(added)], axis=1)


def results(train: pd.DataFrame, test: pd.DataFrame) -> pd.DataFrame:
    """The score, the direction's error and the energy of each test event."""
    options = {"n_estimators": sized(200, 5), "max_features": "sqrt", "random_state": 0}
    gammas = train[train.is_gamma]
    classifier = RandomForestClassifier(**options, max_depth=15, criterion="entropy")
    classifier.fit(train[CLASS_FEATURES], train.is_gamma)
    energy = RandomForestRegressor(**options, max_depth=15, min_samples_split=3)
    energy.set_params(max_features=5).fit(gammas[ENERGY_FEATURES], np.log(gammas.true_energy_tev))

    along, _ = _source_from_image(gammas)
    length = RandomForestRegressor(**options, max_depth=20).fit(gammas[DISP_FEATURES], abs(along))
    side = RandomForestClassifier(**options, max_depth=20).fit(gammas[DISP_FEATURES], along > 0)
    disp = length.predict(test[DISP_FEATURES]) * np.where(side.predict(test[DISP_FEATURES]), 1, -1)
    along, across = _source_from_image(test)
    return pd.DataFrame(
        {
            "zeta": classifier.predict_proba(test[CLASS_FEATURES])[:, 1],
            "angle_deg": DEG_PER_MM * np.hypot(along - disp, across),
            "energy_tev": np.exp(energy.predict(test[ENERGY_FEATURES])),
        },
        test.index,
    )


def _source_from_image(events: pd.DataFrame) -> tuple[pd.Series, pd.Series]:
    """Where the true source lies from the centroid, along the axis and across it, in mm."""
    dx, dy = events.source_position_x - events.cog_x, events.source_position_y - events.cog_y
    cos, sin = np.cos(events.delta), np.sin(events.delta)
    return dx * cos + dy * sin, dy * cos - dx * sin
