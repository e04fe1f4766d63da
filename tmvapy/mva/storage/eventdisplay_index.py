"""The part of ``bands.xml`` by which C++ scores events as Eventdisplay would."""

from xml.etree.ElementTree import Element, SubElement

from tmvapy.io.formulas.syntax import without_spaces
from tmvapy.mva.analysis.eventdisplay_rules import FED, trained_bins
from tmvapy.mva.storage.manifest import Manifest


def add_eventdisplay_rules(root: Element, manifest: Manifest) -> None:
    """Adds what Eventdisplay feeds for each variable, and the bins that it chooses from."""
    for variable in manifest.analysis.variables:
        formula = FED[without_spaces(variable)]
        SubElement(root, "Variable", expression=formula, low="-inf", high="inf")
    trained = [forest.index for forest in manifest.bands if forest.learner and forest.result]
    for candidate in trained_bins(manifest.grid, trained):
        attributes = {name: repr(value) for name, value in candidate._asdict().items()}
        SubElement(root, "Candidate", attributes)
