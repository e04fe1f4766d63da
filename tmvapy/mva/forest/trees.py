"""The trees of a BDT weight file as flat arrays: as the Reader reads them, and for the kernel."""

from dataclasses import dataclass

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ModelError
from tmvapy.mva.forest.weight_file import Header, WeightFile

NO_NODE = -1

LEAF = -1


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


class UnsupportedError(ModelError):
    """A valid weight file that only TMVA::Reader can evaluate."""


def unsupported(file: WeightFile, feature: str) -> UnsupportedError:
    return UnsupportedError(f"{file.path}: {feature} needs TMVA::Reader")


@dataclass(frozen=True)
class Trees:
    """Nodes in the file's order: a split, then one of its subtrees, then the other."""

    #: Per tree: its first node and its boost weight.
    roots: Array
    boost_weights: Array
    #: Per node. An event goes to node ``above`` if its ``variable`` is at or over ``cut``.
    variable: Array
    cut: Array
    below: Array
    above: Array
    #: What a leaf contributes: its vote, purity or response.
    value: Array
    #: Per Fisher split, the coefficients, the offset and the cut. Split k tests the yes/no
    #: variable that follows the real ones at position k.
    fisher: Array

    @property
    def tree_of_node(self) -> Array:
        sizes = np.diff(self.roots, append=len(self.variable))
        return np.repeat(np.arange(len(self.roots)), sizes)


def as_trees(nodes: Nodes, header: Header) -> Trees:
    """The nodes with one kind of split, and one value for each leaf."""
    variable = np.where(nodes.node_type == 0, nodes.variable, LEAF).astype(np.int32)
    variable[nodes.fisher_nodes] = len(header.variables) + np.arange(len(nodes.fisher_nodes))
    cut = nodes.cut.copy()
    cut[nodes.fisher_nodes] = 1
    values = {"res": nodes.response, "purity": nodes.purity, "nType": nodes.node_type}
    return Trees(
        roots=nodes.roots,
        boost_weights=nodes.boost_weights,
        variable=variable,
        cut=cut,
        below=np.where(nodes.cut_type, nodes.left, nodes.right),
        above=np.where(nodes.cut_type, nodes.right, nodes.left),
        value=values[leaf_attribute(header)].astype(np.float32),
        fisher=np.column_stack([nodes.fisher, nodes.cut[nodes.fisher_nodes]]),
    )
