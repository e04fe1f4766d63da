"""``tmvapy.overlay``: the efficiencies of several classifiers on the same events."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, ModelError
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.core.statistics.binned import efficiency
from tmvapy.core.statistics.scores import Scores, quality_factor
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Role
from tmvapy.mva.application.scorer import ScoringOptions, open_scorer
from tmvapy.mva.kinds.recognition import open_model
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.performance.held_out import inputs_of
from tmvapy.performance.unseen import labelled

_USUAL = ("energy_tev", "zenith_deg")
_BINS = 12
_SHARES = np.arange(10, 101) / 100


@dataclass(frozen=True)
class Overlay:
    """All of it is from the events that every model scores, and that none has learnt from."""

    #: Per model: what its cut keeps of both classes, and Q.
    summary: pd.DataFrame
    #: By model: the background efficiency when every band keeps each share of these gammas.
    curves: dict[str, pd.DataFrame]
    #: By quantity, class and model: the efficiency of the cut in bins.
    efficiencies: dict[str, dict[Role, dict[str, pd.DataFrame]]]


def overlay(
    models: Sequence[PathLike],
    signal: Any = None,
    background: Any = None,
    *,
    against: Sequence[str] = (),
    cut: str | float = DEFAULT_CUT,
    macro: PathLike | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
) -> Overlay:
    """Efficiencies against energy, zenith angle and the formulas ``against``.

    The events are by default the first model's held-out ones, with its weights. A lone weight
    file or Eventdisplay's set is cut at the gamma efficiency of the first model folder, or at 70%.
    """
    opened, jobs = [open_model(model, macro) for model in models], count_jobs(jobs)
    if others := [model for model in opened if model.task != "classification"]:
        raise ModelError(f"{others[0].path}: is not a classifier of two classes")
    # Eventdisplay's sets have no named cuts, and a lone weight file has no cuts at all.
    scorers = [
        open_scorer(
            m,
            ScoringOptions(cut=cut if isinstance(m, TrainedModel) else None, any_layout=any_layout),
        )
        for m in opened
    ]
    names, user_macro = model_names(models), UserMacro(macro) if macro else None
    axes = opened[0].grid.expressions if isinstance(opened[0], TrainedModel) else ()
    shown = [axis for axis in axes if not any(usual in axis for usual in _USUAL)] + list(against)
    formulas, optional = ({f"x {text}": text for text in texts} for texts in (shown, _USUAL))
    events: dict[Role, pd.DataFrame] = {}
    responses: dict[Role, list[pd.DataFrame]] = {}
    given: dict[Role, Any] = {"signal": signal, "background": background}
    for role, inputs in given.items():
        inputs = inputs_of(opened[0], role, inputs)
        values, found = labelled(scorers, role, inputs, formulas, user_macro, jobs, optional)
        scored = np.all([response.zeta.notna() for response in found], axis=0)
        if not scored.any():
            raise InputError(f"no {role} event is scored by every model, and new to all of them")
        events[role], responses[role] = values[scored], [response[scored] for response in found]

    weights = {role: values.weight.to_numpy() for role, values in events.items()}
    flags = next((found.Is_Gamma for found in responses["signal"] if "Is_Gamma" in found), None)
    share = _share(cut) if flags is None else np.average(flags, weights=weights["signal"])
    rows, curves, passes = [], {}, {}
    for index, name in enumerate(names):
        own = {role: found[index] for role, found in responses.items()}
        ranks = _ranks(own, weights["signal"])
        kept = {role: Scores(-ranks[role], weights[role]).efficiency(-_SHARES) for role in own}
        curves[name] = pd.DataFrame(
            {"gamma_efficiency": kept["signal"], "background_efficiency": kept["background"]}
        )
        passes[name] = {
            role: np.asarray(own[role].get("Is_Gamma", ranks[role] <= share), bool) for role in own
        }
        gammas, hadrons = (
            float(np.average(passes[name][role], weights=weights[role])) for role in own
        )
        rows.append(
            {
                "model": name,
                "gammas": len(weights["signal"]),
                "background": len(weights["background"]),
            }
            | {
                "gamma_efficiency": gammas,
                "background_efficiency": hadrons,
                "q": quality_factor(gammas, hadrons),
            }
        )
    binned = {}
    for column, text in (optional | formulas).items():
        if all(column in values for values in events.values()):
            edges = _edges(events["signal"][column].dropna().to_numpy())
            binned[text] = {
                role: {
                    n: efficiency(
                        values[column].to_numpy(),
                        passes[n][role],
                        weights[role],
                        edges,
                        values.group.to_numpy(),
                    )
                    for n in names
                }
                for role, values in events.items()
            }
    return Overlay(pd.DataFrame(rows), curves, binned)


def model_names(models: Sequence[PathLike]) -> list[str]:
    """Short ones, if those tell them apart."""
    names = [Path(model).absolute().name for model in models]
    return (
        names
        if len(set(names)) == len(names)
        else [f"{i}: {name}" for i, name in enumerate(names, 1)]
    )


def _share(cut: str | float) -> float:
    try:
        share = 0.7 if cut == DEFAULT_CUT else float(cut)
    except ValueError:
        share = 0
    if not 0 < share <= 1:
        raise ConfigError(f"no model has a cut '{cut}'. Give a gamma efficiency.")
    return share


def _ranks(responses: dict[Role, pd.DataFrame], weights: Array) -> dict[Role, Array]:
    """For each event, the share of the gammas in its band or cell that score as high. 1 without any."""
    ranks = {role: np.ones(len(found)) for role, found in responses.items()}
    groups = {role: found.groupby("cell").indices for role, found in responses.items()}
    zetas = {role: found.zeta.to_numpy() for role, found in responses.items()}
    for cell, rows in groups["signal"].items():
        gammas = Scores(zetas["signal"][rows], weights[rows])
        for role in responses:
            members = groups[role].get(cell, [])
            ranks[role][members] = gammas.efficiency(zetas[role][members])
    return ranks


def _edges(values: Array) -> Array:
    """A bin for each of a few values. Else even ones, in the logarithm if they span decades."""
    distinct = np.unique(values) if len(values) else np.zeros(1)
    if len(distinct) <= _BINS:
        half = np.diff(distinct).min(initial=1) / 2
        return np.unique([distinct - half, distinct + half])
    low, high = np.quantile(values, [0.001, 0.999]).tolist()
    spaced = np.geomspace if 0 < 20 * low < high else np.linspace
    return spaced(low, np.nextafter(high, np.inf), _BINS + 1)
