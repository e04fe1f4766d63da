"""``bands.xml``: the part of the manifest that C++ needs, in a form that ROOT alone can read."""

import math
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tmvapy.io.formulas.syntax import escaped, without_spaces
from tmvapy.mva.analysis.eventdisplay_rules import FED, trained_bins
from tmvapy.mva.storage.manifest import Manifest

INDEX = "bands.xml"
#: Compared with ModelIndex::kVersion in macros/tmvapy/BandedReader.h.
_VERSION = 3


def index_text(manifest: Manifest) -> str:
    def one_line(formula: str) -> str:
        return " ".join(escaped(formula).split())

    analysis = manifest.analysis
    root = Element("TmvapyModel", version=str(_VERSION), selection=one_line(analysis.selection))
    if manifest.follows_eventdisplay:
        for variable in analysis.variables:
            formula = FED[without_spaces(variable)]
            SubElement(root, "Variable", expression=formula, low="-inf", high="inf")
        trained = [band.index for band in manifest.bands if band.learner and band.result]
        for candidate in trained_bins(manifest.grid, trained):
            SubElement(root, "Candidate", {k: repr(v) for k, v in candidate._asdict().items()})
    else:
        for variable, spread in zip(analysis.variables, manifest.lineage.spreads, strict=True):
            element = SubElement(root, "Variable", expression=one_line(variable))
            element.attrib.update(low=repr(spread.limits[0]), high=repr(spread.limits[1]))
            for mark in spread.marks:
                SubElement(element, "Failure", value=repr(mark))
    for name in analysis.targets:
        SubElement(root, "Target", name=name)
    for tag, grid in (("Axis", manifest.grid), ("CutAxis", manifest.cut_grid)):
        for axis in grid.axes if grid else ():
            element = SubElement(root, tag, expression=one_line(axis.expression))
            element.set("interpolate", axis.interpolate or "")
            for edge in axis.edges:
                SubElement(element, "Edge", value=repr(edge))
            for centre in axis.centres.tolist() if axis.interpolate else ():
                SubElement(element, "Centre", value=repr(centre))
    for index, cell in manifest.cuts.items():
        element = SubElement(root, "Cell", index=str(index))
        for name, threshold in cell.thresholds.items():
            SubElement(element, "Cut", name=name, threshold=repr(threshold))
    for place, band in enumerate(manifest.bands):
        if band.learner is None or band.result is None:
            continue
        low, high = band.learner.response_range or (math.nan, math.nan)
        element = SubElement(root, "Band", index=str(place), weights=band.learner.weights)
        if scale := band.standardisation:
            element.attrib.update(
                target=band.target, centre=repr(scale.centre), spread=repr(scale.spread)
            )
        element.attrib.update(md5=band.learner.md5, low=repr(low), high=repr(high))
        events = [("events", name) for name in band.files if name.endswith(".events.root")]
        for name, value in (*band.learner.settings.items(), *events):
            SubElement(element, "Training", name=name, value=value)
    indent(root)
    return '<?xml version="1.0"?>\n' + tostring(root, "unicode").replace(" />", "/>") + "\n"
