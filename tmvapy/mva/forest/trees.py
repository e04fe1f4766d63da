"""The trees of a BDT weight file, as flat arrays."""

from dataclasses import dataclass
from operator import itemgetter

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ModelError
from tmvapy.mva.forest.weight_file import WeightFile

MAX_DEPTH = 1000
LEAF = -1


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


def read_trees(file: WeightFile) -> Trees:
    """Reads the trees, and checks that every event reaches a leaf in each."""
    header = file.header
    if header.method != "BDT":
        raise unsupported(file, f"the method {header.method}")
    walk = _Walk(file)
    file.parse(walk.start, walk.end)
    with file.reading():
        return walk.trees()


class _Walk:
    """Collects the nodes, with as little work per node as can be: a forest has 100,000."""

    def __init__(self, file: WeightFile) -> None:
        self.file = file
        #: Six per node, in one flat list, since tuples would keep the garbage collector busy.
        self.fields: list[str] = []
        self.parents: list[int] = []
        self.open_nodes = [-1]
        self.boost_weights: list[str] = []
        self.nodes_before: list[int] = []
        self.fisher: dict[int, list[float]] = {}
        self.value_name = ""
        self.pick = itemgetter("pos", "nType", "IVar", "Cut", "cType", "nType")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "Node":
            index = len(self.parents)
            self.parents.append(self.open_nodes[-1])
            self.open_nodes.append(index)
            if self.value_name not in attributes:
                self.add_purity(attributes)
            self.fields.extend(self.pick(attributes))
            if "fC0" in attributes:
                count = int(attributes["NCoef"])
                self.fisher[index] = [float(attributes[f"fC{i}"]) for i in range(count)]
            if len(self.open_nodes) > MAX_DEPTH + 2:
                raise self.file.fault(f"a tree is deeper than the limit of {MAX_DEPTH}")
        elif tag == "BinaryTree":
            self.boost_weights.append(attributes["boostWeight"])
            self.nodes_before.append(len(self.parents))
        elif tag == "Weights":
            is_regression = int(attributes.get("TreeType") or attributes["AnalysisType"]) == 1
            header = self.file.header
            votes = header.task == "classification" and header.option("BoostType") != "Grad"
            yes_no = votes and header.flag("UseYesNoLeaf", True)
            self.value_name = "res" if is_regression else "nType" if yes_no else "purity"
            self.pick = itemgetter("pos", "nType", "IVar", "Cut", "cType", self.value_name)

    def end(self, tag: str) -> None:
        if tag == "Node":
            self.open_nodes.pop()

    def add_purity(self, attributes: dict[str, str]) -> None:
        """Old files count the events of a node instead."""
        if self.value_name != "purity":
            raise KeyError(self.value_name)
        signal, background = np.float32(attributes["nS"]), np.float32(attributes["nB"])
        with np.errstate(all="ignore"):
            attributes["purity"] = repr(float(signal / (signal + background)))

    def trees(self) -> Trees:
        parent = np.array(self.parents, np.int32)
        roots = np.flatnonzero(parent < 0).astype(np.int32)
        if not len(roots) or roots.tolist() != self.nodes_before:
            raise ValueError("it holds no tree, or a tree without exactly one root")
        positions, *numbers = (self.fields[i::6] for i in range(6))
        node_type, variable, cut, cut_type, value = map(_floats, numbers)
        is_split = node_type == 0
        if not is_split[parent[parent >= 0]].all():
            raise unsupported(self.file, "a tree with nodes below a leaf")

        children = {}
        for side in "lr":
            (nodes,) = np.nonzero((np.array(positions) == side) & (parent >= 0))
            children[side] = np.full(len(parent), LEAF, np.int32)
            children[side][parent[nodes]] = nodes
        two_each = len(parent) == len(roots) + 2 * is_split.sum()
        if not two_each or (np.minimum(children["l"], children["r"])[is_split] < 0).any():
            raise ValueError("a split lacks its left or its right daughter")

        count = len(self.file.header.variables)
        fisher = {node: row for node, row in self.fisher.items() if row and is_split[node]}
        plain = is_split.copy()
        plain[list(fisher)] = False
        if not np.isin(variable[plain], np.arange(count)).all():
            raise ValueError(f"a split uses a variable beyond the {count} declared")
        if any(len(row) != count + 1 for row in fisher.values()):
            raise ValueError("a Fisher split has the wrong number of coefficients")
        fisher_rows = np.array([[*row, cut[node]] for node, row in fisher.items()], np.float64)
        variable[list(fisher)] = count + np.arange(len(fisher))
        cut[list(fisher)] = 1
        return Trees(
            roots=roots,
            boost_weights=_floats(self.boost_weights),
            variable=np.where(is_split, variable, LEAF).astype(np.int32),
            cut=cut,
            below=np.where(cut_type != 0, children["l"], children["r"]),
            above=np.where(cut_type != 0, children["r"], children["l"]),
            value=value,
            fisher=fisher_rows.reshape(-1, count + 2),
        )


def _floats(texts: list[str]) -> Array:
    """TMVA reads every number of a tree in single precision."""
    with np.errstate(over="ignore"):
        return np.fromiter(map(float, texts), np.float64, len(texts)).astype(np.float32)
