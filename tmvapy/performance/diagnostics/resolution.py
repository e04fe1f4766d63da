"""Angular and energy resolution of a chain, and of a stereo model before and after."""

from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.errors import InputError
from tmvapy.core.statistics.binned import energy_edges, resolution
from tmvapy.io.events import is_given
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.performance.eventdisplay_names import STEREO_OUTPUTS
from tmvapy.performance.unseen import EventReader, joined
from tmvapy.performance.unseen_filter import inputs_of
from tmvapy.showers.batch import PARTICLES


def has_resolution(model: TrainedModel) -> bool:
    """Whether it corrects directions and energies, or makes events with its own."""
    return model.task == "stereo" or model.makes_events is not None


def resolution_table(model: TrainedModel, reader: EventReader, gammas: Any) -> pd.DataFrame:
    """Per bin of true energy, on ``gammas`` or else the held-out ones. It may be empty."""
    if model.task == "stereo":
        return _before_and_after(reader, inputs_of(model, "signal", gammas))
    stored = pd.DataFrame(model.held_out_resolution(), dtype=float)
    table = _of_own_events(reader, gammas) if is_given(gammas) else stored
    if table.empty:
        return table
    return table.astype({"events": int}).assign(stage="chain")[["stage", *table]]


def _before_and_after(reader: EventReader, inputs: Any) -> pd.DataFrame:
    """The resolutions per bin of true energy, without and with the reader's stereo model.

    "Before" is what the model's outputs give if every target is 0.
    """
    (scorer,), (analysis,) = reader.scorers, reader.analyses
    formulas = analysis.baselines | {"selected": analysis.signal_selection or "1"}
    truth = ("true_energy_tev", "true_x_deg", "true_y_deg")
    events, (response,) = joined(reader.read(inputs, formulas, quantities=truth))
    before, after = events.rename(columns=STEREO_OUTPUTS), response.rename(columns=STEREO_OUTPUTS)
    usable = after.energy_tev.notna() & (events.selected.abs() > 0) & (events.true_energy_tev > 0)
    if not usable.any():
        raise InputError(
            f"{scorer.model.path}: scores none of the events that it has not learnt from"
        )
    events, tables = events[usable], []
    true_energy_tev = events.true_energy_tev.to_numpy()
    edges = energy_edges(true_energy_tev)
    for stage, estimate in (("before", before[usable]), ("after", after[usable])):
        theta = np.hypot(estimate.x_deg - events.true_x_deg, estimate.y_deg - events.true_y_deg)
        table = resolution(true_energy_tev, estimate.energy_tev.to_numpy(), theta.to_numpy(), edges)
        tables.append(table.assign(stage=stage)[["stage", *table]])
    return pd.concat(tables, ignore_index=True)


def _of_own_events(reader: EventReader, inputs: Any) -> pd.DataFrame:
    """The resolutions of the events that the reader's model makes, and has not learnt from."""
    names = ("true_energy_tev", "energy_tev", "true_theta_deg")
    events, _ = joined(reader.read(inputs, {n: n for n in (*names, "true_particle")}))
    if (events.true_particle > PARTICLES["gamma"]).any():
        raise InputError("the resolution is that of gammas, and the signal holds other particles")
    events = events[events.energy_tev.notna() & (events.true_energy_tev > 0)]
    if events.empty:
        raise InputError("no signal event is simulated, reconstructed and not learnt from")
    true, found, theta = (events[name].to_numpy() for name in names)
    return resolution(true, found, theta, energy_edges(true))
