"""Models and chains of earlier releases, as today's formats would hold them.

A migration takes a manifest as plain JSON, one format further. ``read_record`` runs them at load.
"""

import hashlib
import json
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import TmvapyError, check_all
from tmvapy.core.lineage import Setup, distinct
from tmvapy.io.columns import Chunk
from tmvapy.io.eventdisplay.setups import mscw_setup
from tmvapy.io.events import open_events
from tmvapy.io.formulas.formula import Formula, columns_of
from tmvapy.io.formulas.syntax import Call, Constant, Node, as_text, parse
from tmvapy.io.migrations.event_files import key_in_format_1
from tmvapy.io.migrations.mscw_columns import formula_in_format_1, source_in_format_1
from tmvapy.io.shower_keys import KEY_PARTS, key_of_events, shower_keys
from tmvapy.io.source import Source
from tmvapy.mva.analysis.eventdisplay_rules import fewest_obstacles
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.storage.domain import TrainingDomain
from tmvapy.mva.storage.spreads import CLASSIFIER_REACH, REGRESSION_REACH, combine

type Json = dict[str, Any]

_ZERO = Constant(0.0)
#: Where TTree::Draw lets a function give 0: the comparison of its last argument, and the bound.
_GUARDS = {"/": ("==", 0.0), "log": ("<=", 0.0), "log10": ("<=", 0.0), "acosh": ("<", 1.0)}
_NEVER_MISSING = (
    *("n_images", "runNumber", "eventNumber", "shower_key", "time_s", "image_telescope"),
    *("zenith_deg", "image_size_pe", "true_particle"),
)


class Conventions:
    """How a model's training has read its events. Scoring and judging must read them alike."""

    def formula(self, text: str) -> str:
        return text

    def source(self, opened: Source) -> Source:
        return opened

    def open(self, inputs: Any, columns: Sequence[str]) -> list[Source]:
        return open_events(inputs, columns)

    def shower_keys(self, chunk: Chunk) -> Array:
        return shower_keys(chunk)


class _ConventionsOfFormat1(Conventions):
    def formula(self, text: str) -> str:
        return formula_in_format_1(text)

    def source(self, opened: Source) -> Source:
        return source_in_format_1(opened)

    def open(self, inputs: Any, columns: Sequence[str]) -> list[Source]:
        sources = [source_in_format_1(source, columns) for source in open_events(inputs, [])]
        check_all(lambda source: source.require(columns), sources)
        return sources

    def shower_keys(self, chunk: Chunk) -> Array:
        keys, columns = shower_keys(chunk), chunk.columns
        if not all(name in columns for name in KEY_PARTS):
            return keys
        return np.where(keys == key_of_events(columns), key_in_format_1(columns), keys)


def conventions_of(domain: TrainingDomain) -> Conventions:
    """Only a model that was trained in format 1 lacks the file of its training events."""
    return Conventions() if domain.learnt_sha256 else _ConventionsOfFormat1()


def model_from_format_1(manifest: Json) -> Json:
    return manifest | {"format_version": 2, "lineage": _lineage_in_format_1(manifest)}


def _lineage_in_format_1(manifest: Json) -> TrainingDomain:
    """As much as a manifest of format 1 tells: the arrays of mscw files, and the extreme values."""
    analysis, inputs = manifest["analysis"], manifest["inputs"]
    setups = [mscw_setup(record["telescopes"]) for record in inputs if record.get("telescopes")]
    uses_images = any("frame_" in variable for variable in analysis["variables"])
    if not setups and uses_images and any(record["path"] for record in inputs):
        setups = [Setup(program="tmvapy")]
    reach = REGRESSION_REACH if analysis.get("targets") else CLASSIFIER_REACH
    ranges = [
        _ranges_of_extremes(np.array(forest["learner"]["input_ranges"], float).T, reach)
        for forest in manifest["bands"]
        if forest["learner"]
    ]
    formulas = [_without_macro(variable) for variable in analysis["variables"]]
    return TrainingDomain(setups=distinct(setups), spreads=combine(ranges, formulas))


def _ranges_of_extremes(extremes: Array, reach: float) -> Array:
    """``measure_ranges`` from ``[low or high, variable]`` alone, all that format 1 recorded."""
    outwards = np.array([[-1], [1]])
    width = np.maximum(extremes[1] - extremes[0], 0.25 * abs(extremes).max(axis=0))
    bulk = extremes + outwards * 0.25 * abs(extremes)
    return np.array([extremes, bulk, extremes + outwards * reach * width])


def _without_macro(text: str) -> Formula | None:
    try:
        return Formula(text)
    except TmvapyError:
        return None


def model_from_format_2(manifest: Json) -> Json:
    """A model's manifest. Eventdisplay's rules held for every model that it could run.

    One that was trained in format 1 kept its own rules, also once ``optimize`` had rewritten it.
    """
    analysis = Analysis.model_validate(manifest.get("analysis"))
    is_older = not TrainingDomain.model_validate(manifest.get("lineage")).learnt_sha256
    could_run = not analysis.in_chain and not fewest_obstacles(analysis)
    scoring = "eventdisplay" if could_run and not is_older else "strict"
    return manifest | {"format_version": 3, "analysis": manifest["analysis"] | {"scoring": scoring}}


def chain_from_format_1(manifest: Json) -> Json:
    """A chain's manifest. Its stages' models keep the formulas that they were trained with."""
    analysis = with_zeros_written_out(manifest["analysis"], manifest["forests"])
    # It does not tell by which share its inputs were filled, so only a gross lack is noticed.
    filling = {-1: {"shares": dict.fromkeys(manifest["needs"], 0.5)}}
    # Its fingerprint left out the last stage.
    decisive = [manifest[key] for key in ("fingerprint", "forests", "analysis")]
    return manifest | {
        "format_version": 2,
        "analysis": analysis,
        "filling": filling,
        "reconstruction": manifest["fingerprint"],
        "fingerprint": hashlib.sha256(json.dumps(decisive, sort_keys=True).encode()).hexdigest(),
    }


def flag_of(stage: Json) -> str:
    """The column of format 1 that was 1 where a stage's forests gave estimates."""
    return f"{'image_' if stage['rows'] == 'images' else ''}{stage['name']}_ok"


def columns_read(stage: Json) -> set[str]:
    """All that the formulas of a chain's stage read."""
    forests = stage["analysis"] or {}
    axes = [*forests.get("axes", ()), *forests.get("cut_axes", ())]
    formulas = [
        *stage["inputs"].values(),
        *forests.get("variables", ()),
        *(axis["expression"] for axis in axes),
        forests.get("selection") or "1",
        *stage["results"].values(),
    ]
    return {column for text in formulas for column in columns_of(text)}


def with_zeros_written_out(chain: Json, trained: Collection[str] | None = None) -> Json:
    """A chain of format 1, in which all that could not be computed was 0, with the same results.

    The exception is an event for which a stage has failed, and no formula has looked at that
    stage's flag. It went on with an estimate of 0, and now has no result.
    ``trained`` names the stages that have forests already, which keep their formulas.
    macros/tmvapy/ChainFormat1.h reads an index of format 1 in the same way.
    """
    in_forests = trained is None
    left_out = [
        s["name"] for s in chain["stages"] if s["optional"] and s["name"] not in (trained or ())
    ]
    *earlier, last = chain["stages"]
    read = set(columns_of(chain["reconstructed"])).union(*map(columns_read, chain["stages"]))
    conditions = [_guarded(chain["reconstructed"])]
    for stage in earlier:
        if not stage["analysis"] or stage["analysis"]["selection"] or stage["name"] in left_out:
            continue
        flag = flag_of(stage)
        if stage["rows"] == "images":
            conditions.append(f"Sum$({flag}) > 0" if flag in read else f"Min$({flag}) > 0")
        elif flag not in read:
            conditions.append(flag)
    reconstructed = " && ".join(f"({condition})" for condition in conditions)

    stages = [_stage_with_zeros(stage, in_forests) for stage in (*earlier, last)]
    if "reconstructed" in stages[-1]["inputs"]:
        stages[-1]["inputs"]["reconstructed"] = f"or({reconstructed}, 0) != 0"
    zeros = {name: f"or({name}, 0)" for name in _converted_columns(chain)}
    first = {"name": "zeros_of_format_1", "results": zeros, "working": list(zeros)}
    return chain | {"reconstructed": reconstructed, "stages": [first, *stages]}


def _estimates(stage: Json) -> list[str]:
    if not stage["analysis"]:
        return []
    prefix = "image_" if stage["rows"] == "images" else ""
    return [prefix + name for name in stage["analysis"]["targets"] or [stage["name"]]]


def _converted_columns(chain: Json) -> list[str]:
    """Those that may be missing, and that a stage reads before an earlier one has computed them."""
    converted, computed = set(), set(_NEVER_MISSING)
    for stage in chain["stages"]:
        for name, formula in stage["inputs"].items():
            converted |= set(columns_of(formula)) - computed
            computed.add(name)
        converted |= columns_read(stage | {"inputs": {}, "results": {}}) - computed
        computed.update(_estimates(stage), [flag_of(stage)])
        for name, formula in stage["results"].items():
            converted |= set(columns_of(formula)) - computed
            computed.add(name)
    return sorted(converted | set(columns_of(chain["reconstructed"])) - computed)


def _stage_with_zeros(stage: Json, in_forests: bool) -> Json:
    estimates, forests = _estimates(stage), stage["analysis"]

    def definitions(formulas: dict[str, str], zeros: list[str]) -> dict[str, str]:
        return {name: f"or({_guarded(text, zeros)}, 0)" for name, text in formulas.items()}

    results = {flag_of(stage): f"TMath::Finite({estimates[0]})"} if estimates else {}
    results |= definitions(stage["results"], estimates)
    results |= {name: f"or({name}, 0)" for name in estimates if name not in results}
    if forests and in_forests:
        forests = forests | {
            "variables": [_guarded(text) for text in forests["variables"]],
            "selection": forests["selection"] and _guarded(forests["selection"]),
            "targets": {name: _guarded(text) for name, text in forests["targets"].items()},
        }
        for key in ("axes", "cut_axes"):
            forests[key] = [a | {"expression": _guarded(a["expression"])} for a in forests[key]]
    inputs = definitions(stage["inputs"], [])
    return stage | {"inputs": inputs, "analysis": forests, "results": results}


def _guarded(formula: str, zeros: list[str] | None = None) -> str:
    """A formula in a chain's arithmetic that gives what TTree::Draw does, with 0 for ``zeros``."""

    def guard(node: Node) -> Node:
        if not isinstance(node, Call):
            is_zero = getattr(node, "name", None) in (zeros or ())
            return Call("or", (node, _ZERO)) if is_zero else node
        function, arguments = node.function, node.arguments
        if function == "[]":
            return node
        call = Call(function, tuple(map(guard, arguments)))
        if function == "sqrt":
            return Call(function, (Call("abs", call.arguments),))
        if function in _GUARDS:
            comparison, bound = _GUARDS[function]
            is_outside = Call(comparison, (call.arguments[-1], Constant(bound)))
        elif function in ("asin", "acos", "atanh"):
            is_outside = Call(">", (Call("abs", call.arguments), Constant(1.0)))
        else:
            is_reduction = function.endswith("$") and function != "Alt$"
            return Call("or", (call, _ZERO)) if is_reduction else call
        return Call("?:", (is_outside, _ZERO, call))

    tree = parse(formula)
    guarded = guard(tree)
    return formula if guarded == tree else as_text(guarded)
