"""The nodes of a BDT weight file, with the numbers that ``TMVA::Reader`` reads from it."""

from dataclasses import dataclass

from tmvapy.core.arrays import Array
from tmvapy.mva.forest.weight_file import Header

NO_NODE = -1


@dataclass(frozen=True)
class Nodes:
    """Nodes in the file's order: a split, then one of its subtrees, then the other."""

    #: Per tree: its first node and its boost weight.
    roots: Array
    boost_weights: Array
    #: Per node, its daughters or NO_NODE.
    left: Array
    right: Array
    #: Per node: IVar, Cut, cType, nType, res and purity. An attribute that is absent is 0.
    variable: Array
    cut: Array
    cut_type: Array
    node_type: Array
    response: Array
    purity: Array
    #: Per Fisher split: its node, and its coefficients followed by the offset.
    fisher_nodes: Array
    fisher: Array


def leaf_attribute(header: Header) -> str:
    """The attribute that holds what a leaf contributes."""
    if int(header.weights.get("TreeType") or header.weights["AnalysisType"]) == 1:
        return "res"
    votes = header.task == "classification" and header.option("BoostType") != "Grad"
    return "nType" if votes and header.flag("UseYesNoLeaf", True) else "purity"
