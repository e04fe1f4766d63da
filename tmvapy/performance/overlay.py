"""The efficiencies of several classifiers on the same events."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, ModelError
from tmvapy.core.statistics.binned import efficiency
from tmvapy.core.statistics.scores import Scores, quality_factor
from tmvapy.io.events import is_given
from tmvapy.io.images.reading import ImageReading
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Role
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.notebook import html_frame
from tmvapy.mva.scoring.scorer import ScoringOptions, open_scorer
from tmvapy.performance.paired import differences, in_words
from tmvapy.performance.unseen import EventReader, HeldOut

_ALWAYS_SHOWN = ("energy_tev", "zenith_deg")
_BINS = 12
_SHARES = np.arange(10, 101) / 100


@dataclass(frozen=True)
class Overlay:
    """The result of ``overlay``.

    All of it is from events that no model has learnt from. But for ``differences``, it is from
    those that every model scores.
    """

    #: Per model: what its cut keeps of both classes, and Q.
    summary: pd.DataFrame
    #: By model: the background efficiency when every band keeps each share of these gammas.
    curves: dict[str, pd.DataFrame]
    #: By quantity, class and model: the efficiency of the cut in bins.
    efficiencies: dict[str, dict[Role, dict[str, pd.DataFrame]]]
    #: Each further model against the first: a row per figure, with paired errors.
    differences: pd.DataFrame = field(default_factory=pd.DataFrame)

    def __str__(self) -> str:
        return f"{self.summary.to_string(index=False)}\n\n{in_words(self.differences)}".rstrip()

    def _repr_html_(self) -> str:
        html = html_frame("Efficiencies on the same events", self.summary)
        if not self.differences.empty:
            html += html_frame("Against the first model", self.differences)
        return html


def overlay_of(
    models: dict[str, StoredModel],
    given: dict[Role, Any],
    against: Sequence[str],
    cut: str | float,
    reading: ImageReading,
    any_layout: bool,
    jobs: int,
) -> Overlay:
    """``given`` has the inputs of both classes, or None for the held-out events."""
    names, opened = list(models), list(models.values())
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
    reader = EventReader.of(scorers, jobs, reading)
    axes = opened[0].grid.expressions if isinstance(opened[0], TrainedModel) else ()
    shown = [axis for axis in axes if not _is_always_shown(reader, axis)] + list(against)
    formulas = {f"x {text}": text for text in shown}
    declared, optional = reader.split_declared(_ALWAYS_SHOWN)
    events: dict[Role, pd.DataFrame] = {}
    responses: dict[Role, list[pd.DataFrame]] = {}
    unseen: dict[Role, tuple[pd.DataFrame, list[pd.DataFrame]]] = {}
    own = {"energy_tev": reader.formula_of("energy_tev")}
    if all(model.makes_events for model in opened):
        own |= {name: name for name in ("true_theta_deg", "true_energy_tev")}
    for role, inputs in given.items():
        values, answers = unseen[role] = reader.read_class(
            role,
            inputs if is_given(inputs) else HeldOut(role),
            formulas,
            quantities=declared,
            optional=optional,
            own=own if len(opened) > 1 else None,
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
    return Overlay(pd.DataFrame(rows), curves, binned, differences(names, unseen, float(share)))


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
