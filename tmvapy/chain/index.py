"""``chain.xml``: the part of a chain's manifest that C++ needs, in a form that ROOT alone can read."""

import json
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement

from tmvapy.chain.definition import ChainAnalysis, Stage
from tmvapy.chain.fitting import converted_columns
from tmvapy.core.lineage import Setup
from tmvapy.mva.storage.index import as_text, one_line
from tmvapy.reconstruction.columns import OPTIONAL_COLUMNS

CHAIN_INDEX = "chain.xml"
#: Compared with ChainIndex::kVersion in macros/tmvapy/ChainIndex.h.
_VERSION = 2
#: The parts of a lineage that are not compared value by value. ``convert`` checks the array.
_NO_SETTINGS = {
    "telescopes",
    "lists_all_telescopes",
    "tables",
    "tables_name",
    "flat_format",
    "cameras",
}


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
    for name in converted_columns(analysis):
        use = "filled" if name in needs else "missing" if name in OPTIONAL_COLUMNS else "present"
        SubElement(root, "Column", name=name, use=use)
    for stage in analysis.stages:
        _add_stage(root, stage, forests.get(stage.name, ()))
    return as_text(root)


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
    element = SubElement(root, "Stage", name=stage.name, rows=stage.rows)
    for name in stage.working:
        SubElement(element, "Working", name=name)
    for name, formula in stage.inputs.items():
        SubElement(element, "Input", name=name, expression=one_line(formula))
    for md5 in checksums:
        SubElement(element, "Forest", md5=md5)
    for name in stage.estimates.values():
        SubElement(element, "Estimate", name=name)
    for name, formula in stage.results.items():
        SubElement(element, "Result", name=name, expression=one_line(formula))
