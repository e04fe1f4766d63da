"""``bands.xml``: the part of the manifest that C++ needs, in a form that ROOT alone can read."""

import math
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tmvapy.io.formulas.syntax import escaped, without_spaces
from tmvapy.mva.analysis.bands import Grid
from tmvapy.mva.analysis.eventdisplay_rules import FED, trained_bins
from tmvapy.mva.analysis.failures import suspects
from tmvapy.mva.storage.forest_records import ForestRecord
from tmvapy.mva.storage.manifest import Manifest

INDEX = "bands.xml"
#: Compared with ModelIndex::kVersion in macros/tmvapy/ModelIndex.h.
_VERSION = 5


def index_text(manifest: Manifest) -> str:
    """The content of ``bands.xml``."""
    analysis = manifest.analysis
    root = Element("TmvapyModel", version=str(_VERSION), selection=one_line(analysis.selection))
    root.set("task", analysis.task)
    if analysis.scoring == "eventdisplay":
        add_eventdisplay_rules(root, manifest)
    else:
        _add_variables(root, manifest)
    _add_failures(root, manifest)
    for name in analysis.targets:
        SubElement(root, "Target", name=name)
    for name, formula in analysis.outputs.items():
        SubElement(root, "Output", name=name, expression=one_line(formula))
    _add_axes(root, "Axis", manifest.grid)
    if manifest.cut_grid:
        _add_axes(root, "CutAxis", manifest.cut_grid)
    for name, formula in analysis.image_cuts.items():
        SubElement(root, "ImageCut", name=name, expression=one_line(formula))
    for index, cell in manifest.cuts.items():
        element = SubElement(root, "Cell", index=str(index))
        for name, threshold in cell.thresholds.items():
            SubElement(element, "Cut", name=name, threshold=repr(threshold))
    for place, forest in enumerate(manifest.bands):
        _add_forest(root, place, forest)
    return as_text(root)


def as_text(root: Element) -> str:
    """An XML file in the form that ROOT reads."""
    indent(root)
    return '<?xml version="1.0"?>\n' + tostring(root, "unicode").replace(" />", "/>") + "\n"


def one_line(formula: str) -> str:
    return " ".join(escaped(formula).split())


def _add_variables(root: Element, manifest: Manifest) -> None:
    for variable, spread in zip(manifest.analysis.variables, manifest.lineage.spreads, strict=True):
        element = SubElement(root, "Variable", expression=one_line(variable))
        element.attrib.update(low=repr(spread.limits[0]), high=repr(spread.limits[1]))
        for mark in spread.marks:
            SubElement(element, "Failure", value=repr(mark))


def _add_failures(root: Element, manifest: Manifest) -> None:
    """Adds what tells of a failed input of the formulas that scoring computes."""
    analysis = manifest.analysis
    variables = () if analysis.scoring == "eventdisplay" else analysis.variables
    axes = manifest.grid.expressions + (manifest.cut_grid or manifest.grid).expressions
    reads = {r for text in (*variables, *axes, *analysis.outputs.values()) for r in suspects(text)}
    for read in sorted(reads & manifest.failures.keys()):
        element = SubElement(root, "Input", expression=one_line(read))
        for mark in manifest.failures[read]:
            SubElement(element, "Failure", value=repr(float(mark)))


def _add_axes(root: Element, tag: str, grid: Grid) -> None:
    for axis in grid.axes:
        element = SubElement(root, tag, expression=one_line(axis.expression))
        element.set("interpolate", axis.interpolate or "")
        for edge in axis.edges:
            SubElement(element, "Edge", value=repr(edge))
        if axis.interpolate:
            for centre in axis.centres.tolist():
                SubElement(element, "Centre", value=repr(centre))


def _add_forest(root: Element, place: int, forest: ForestRecord) -> None:
    """Adds a forest if it is trained."""
    training = forest.learner
    if training is None or forest.result is None:
        return
    low, high = training.response_range or (math.nan, math.nan)
    element = SubElement(root, "Band", index=str(place), weights=training.weights)
    if scale := forest.standardisation:
        element.attrib.update(
            target=forest.target, centre=repr(scale.centre), spread=repr(scale.spread)
        )
    element.attrib.update(md5=training.md5, low=repr(low), high=repr(high))
    events = [("events", name) for name in forest.files if name.endswith(".events.root")]
    for name, value in (*training.settings.items(), *events):
        SubElement(element, "Training", name=name, value=value)


def add_eventdisplay_rules(root: Element, manifest: Manifest) -> None:
    """Adds what Eventdisplay feeds for each variable, and the bins that it chooses from."""
    for variable in manifest.analysis.variables:
        formula = FED[without_spaces(variable)]
        SubElement(root, "Variable", expression=formula, low="-inf", high="inf")
    trained = [forest.index for forest in manifest.bands if forest.learner and forest.result]
    for candidate in trained_bins(manifest.grid, trained):
        attributes = {name: repr(value) for name, value in candidate._asdict().items()}
        SubElement(root, "Candidate", attributes)
