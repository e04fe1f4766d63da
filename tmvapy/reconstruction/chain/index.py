"""``chain.xml``: the part of a chain's manifest that C++ needs, in a form that ROOT alone can read."""

import json
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement

from tmvapy.core.lineage import Setup
from tmvapy.io.formulas.formula import columns_of
from tmvapy.mva.storage.index import as_text, one_line
from tmvapy.reconstruction.chain.definition import ChainAnalysis, Stage
from tmvapy.reconstruction.columns import OPTIONAL_COLUMNS
from tmvapy.reconstruction.paris import PARIS_COLUMNS

CHAIN_INDEX = "chain.xml"
#: Compared with ChainIndex::kVersion in macros/tmvapy/ChainIndex.h.
_VERSION = 1
#: The parts of a lineage that are not compared value by value. ``convert`` checks the array.
_NO_SETTINGS = {"telescopes", "lists_all_telescopes", "tables", "tables_name", "flat_format"}


def chain_index_text(
    analysis: ChainAnalysis,
    needs: Sequence[str],
    setups: Sequence[Setup],
    tables: Sequence[str],
    forests: Mapping[str, Sequence[str]],
) -> str:
    """The content of ``chain.xml``, given the tables' fingerprints and each stage's MD5 sums."""
    root = Element("TmvapyChain", version=str(_VERSION))
    for fingerprint in tables:
        SubElement(root, "Tables", fingerprint=fingerprint)
    for setup in setups:
        _add_setup(root, setup)
    for name in _converted_columns(analysis):
        SubElement(root, "Column", name=name, use=_use_of(name, analysis, needs))
    for stage in analysis.stages:
        _add_stage(root, stage, forests.get(stage.name, ()))
    return as_text(root)


def _use_of(column: str, analysis: ChainAnalysis, needs: Sequence[str]) -> str:
    """What C++ asks of a column of the converted events."""
    if column in needs:
        return "filled"
    if column in PARIS_COLUMNS and not analysis.images.model_fit:
        return "zero"  # as in Python, which makes no fit for this chain
    return "optional" if column in OPTIONAL_COLUMNS else "present"


def _converted_columns(analysis: ChainAnalysis) -> list[str]:
    """The columns that a formula reads before any stage has computed them."""
    converted: set[str] = set()
    computed: set[str] = set()

    def read(formula: str) -> None:
        converted.update(set(columns_of(formula)) - computed)

    def define(formulas: Mapping[str, str]) -> None:
        for name, formula in formulas.items():
            read(formula)
            computed.add(name)

    for stage in analysis.stages:
        define(stage.inputs)
        if forests := stage.analysis:
            axes = [axis.expression for axis in forests.axes]
            axes += [axis.expression for axis in forests.cut_axes]
            for formula in (*forests.variables, *axes, forests.selection or "1"):
                read(formula)
            computed.update(stage.estimates.values(), [stage.flag])
        define(stage.results)
    return sorted(converted)


def _add_setup(root: Element, setup: Setup) -> None:
    element = SubElement(root, "Setup")
    known = json.loads(setup.model_dump_json(exclude=_NO_SETTINGS, exclude_none=True))
    if setup.from_pixels:
        known.setdefault("time_cleaning", None)  # here None does not mean unknown
    for key, setting in known.items():
        by_type = setting if isinstance(setting, dict) else {"": setting}
        for telescope_type, value in by_type.items():
            text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
            SubElement(element, "Setting", key=key, type=telescope_type, value=text)


def _add_stage(root: Element, stage: Stage, checksums: Sequence[str]) -> None:
    flag = stage.flag if stage.analysis else ""
    element = SubElement(root, "Stage", name=stage.name, rows=stage.rows, flag=flag)
    for name, formula in stage.inputs.items():
        SubElement(element, "Input", name=name, expression=one_line(formula))
    for md5 in checksums:
        SubElement(element, "Forest", md5=md5)
    for name in stage.estimates.values():
        SubElement(element, "Estimate", name=name)
    for name, formula in stage.results.items():
        SubElement(element, "Result", name=name, expression=one_line(formula))
