"""``tmvapy.overlay``: the efficiencies of several classifiers on the same events."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.arguments import as_list
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, ModelError
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.core.statistics.binned import efficiency
from tmvapy.core.statistics.scores import Scores, quality_factor
from tmvapy.models import open_model
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Role
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.scoring.scorer import ScoringOptions, open_scorer
from tmvapy.performance.held_out import inputs_of
from tmvapy.performance.notebook import html_table
from tmvapy.performance.unseen import EventReader

_ALWAYS_SHOWN = ("energy_tev", "zenith_deg")
_BINS = 12
_SHARES = np.arange(10, 101) / 100


@dataclass(frozen=True)
class Overlay:
    """The result of ``overlay``.

    All of it is from the events that every model scores, and that none has learnt from.
    """

    #: Per model: what its cut keeps of both classes, and Q.
    summary: pd.DataFrame
    #: By model: the background efficiency when every band keeps each share of these gammas.
    curves: dict[str, pd.DataFrame]
    #: By quantity, class and model: the efficiency of the cut in bins.
    efficiencies: dict[str, dict[Role, dict[str, pd.DataFrame]]]

    def __str__(self) -> str:
        return str(self.summary.to_string(index=False))

    def _repr_html_(self) -> str:
        return html_table("Efficiencies on the same events", self.summary)


def overlay(
    models: PathLike | Sequence[PathLike],
    signal: Any = None,
    background: Any = None,
    *,
    against: str | Sequence[str] = (),
    cut: str | float = DEFAULT_CUT,
    mapping: PathLike | None = None,
    macro: PathLike | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
) -> Overlay:
    """Efficiencies against energy, zenith angle and the formulas ``against``.

    The events are by default the first model's held-out ones, with its weights. A lone weight
    file or Eventdisplay's set is cut at the gamma efficiency of the first model folder, or at 70%.
    Chains take files of images, with a ``mapping`` for your own tables. Each is run on them.

    Returns
    -------
    Overlay
        The summary per model, its curve of efficiencies, and its efficiencies in bins.

    Examples
    --------
    >>> tmvapy.overlay("model").summary.model.tolist()
    ['model']
    """
    paths: list[PathLike] = as_list(models)
    if not paths:
        raise ConfigError("give at least one model")
    opened = [open_model(path, macro) for path in paths]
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
    names, reader = model_names(paths), EventReader.of(scorers, count_jobs(jobs), mapping)
    axes = opened[0].grid.expressions if isinstance(opened[0], TrainedModel) else ()
    shown = [axis for axis in axes if not _is_always_shown(reader, axis)] + as_list(against)
    formulas = {f"x {text}": text for text in shown}
    declared, optional = reader.split_declared(_ALWAYS_SHOWN)
    events: dict[Role, pd.DataFrame] = {}
    responses: dict[Role, list[pd.DataFrame]] = {}
    given: dict[Role, Any] = {"signal": signal, "background": background}
    for role, inputs in given.items():
        inputs = inputs_of(opened[0], role, inputs)
        values, answers = reader.read_class(
            role, inputs, formulas, quantities=declared, optional=optional
        )
        scored = np.all([response.zeta.notna() for response in answers], axis=0)
        if not scored.any():
            raise InputError(f"no {role} event is scored by every model, and new to all of them")
        events[role], responses[role] = values[scored], [response[scored] for response in answers]

    weights = {role: values.weight.to_numpy() for role, values in events.items()}
    flags = next(
        (answers.Is_Gamma for answers in responses["signal"] if "Is_Gamma" in answers), None
    )
    share = _share(cut) if flags is None else np.average(flags, weights=weights["signal"])
    rows, curves, passes = [], {}, {}
    for index, name in enumerate(names):
        by_role = {role: answers[index] for role, answers in responses.items()}
        ranks = _ranks(by_role, weights["signal"])
        kept = {role: Scores(-ranks[role], weights[role]).efficiency(-_SHARES) for role in by_role}
        curves[name] = pd.DataFrame(
            {"gamma_efficiency": kept["signal"], "background_efficiency": kept["background"]}
        )
        passes[name] = {
            role: np.asarray(by_role[role].get("Is_Gamma", ranks[role] <= share), bool)
            for role in by_role
        }
        gammas, hadrons = (
            float(np.average(passes[name][role], weights=weights[role])) for role in by_role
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
    columns = {name: name for name in _ALWAYS_SHOWN} | formulas
    binned = {
        text: _binned_efficiencies(events, passes, column)
        for column, text in columns.items()
        if all(column in values for values in events.values())
    }
    return Overlay(pd.DataFrame(rows), curves, binned)


def _is_always_shown(reader: EventReader, axis: str) -> bool:
    """Whether an axis is one of energy or of zenith angle."""
    return any(
        re.search(rf"\b{re.escape(reader.formula_of(name))}(?!\w)", axis) for name in _ALWAYS_SHOWN
    )


def _binned_efficiencies(
    events: dict[Role, pd.DataFrame], passes: dict[str, dict[Role, Array]], column: str
) -> dict[Role, dict[str, pd.DataFrame]]:
    """By class and model, the efficiency of the cut in bins of one column."""
    edges = _edges(events["signal"][column].dropna().to_numpy())
    tables = {}
    for role, rows in events.items():
        values, weights, groups = (rows[name].to_numpy() for name in (column, "weight", "group"))
        tables[role] = {
            model: efficiency(values, passed[role], weights, edges, groups)
            for model, passed in passes.items()
        }
    return tables


def model_names(models: Sequence[PathLike]) -> list[str]:
    """A name for each model: that of its folder, numbered if two are the same."""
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
    ranks = {role: np.ones(len(answers)) for role, answers in responses.items()}
    groups = {role: answers.groupby("cell").indices for role, answers in responses.items()}
    zetas = {role: answers.zeta.to_numpy() for role, answers in responses.items()}
    for cell, rows in groups["signal"].items():
        gammas = Scores(zetas["signal"][rows], weights[rows])
        for role in responses:
            members = groups[role].get(cell, [])
            ranks[role][members] = gammas.efficiency(zetas[role][members])
    return ranks


def _edges(values: Array) -> Array:
    """Bin edges: around each of a few values, or else even, in the logarithm over decades."""
    distinct = np.unique(values) if len(values) else np.zeros(1)
    if len(distinct) <= _BINS:
        half = np.diff(distinct).min(initial=1) / 2
        return np.unique([distinct - half, distinct + half])
    low, high = np.quantile(values, [0.001, 0.999]).tolist()
    spaced = np.geomspace if 0 < 20 * low < high else np.linspace
    return spaced(low, np.nextafter(high, np.inf), _BINS + 1)
