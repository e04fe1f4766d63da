"""From the XML of a BDT to its nodes, with a check that every event reaches a leaf in each tree."""

import re

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.mva.forest.scanning import COLUMNS, FISHER, MAX_DEPTH, Scan, Stop, scan_weights
from tmvapy.mva.forest.trees import NO_NODE, Nodes, leaf_attribute, unsupported
from tmvapy.mva.forest.weight_file import WeightFile

#: By the row of a Fisher split and the index of a coefficient, its value in double precision.
type _Coefficients = dict[tuple[int, int], float]

#: What C's atof and Python's float read alike.
_NUMBER = re.compile(
    r"\s*[-+]?((\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?|inf|infinity|nan)\s*", re.ASCII | re.IGNORECASE
)


def read_nodes(file: WeightFile) -> Nodes:
    """The nodes of a BDT. Raises ModelError if the file is damaged."""
    content = file.content()
    scan = scan_weights(content, file.header.weights_offset)
    _check_stop(file, content, scan)
    with file.reading(), np.errstate(all="ignore"):
        coefficients = _convert_the_rest(content, scan)
        nodes = _nodes(file, scan, coefficients)
    if scan.stop == Stop.MORE_AFTER_WEIGHTS:
        raise unsupported(file, "an element after <Weights>")
    return nodes


def _check_stop(file: WeightFile, content: bytes, scan: Scan) -> None:
    """Raises if the scan has stopped at a fault."""
    if scan.stop in (Stop.COMPLETE, Stop.MORE_AFTER_WEIGHTS):
        return
    if scan.stop == Stop.TOO_DEEP:
        raise file.fault(f"a tree is deeper than the limit of {MAX_DEPTH}")
    if scan.stop == Stop.TOO_FEW_ATTRIBUTES:
        raise file.fault("damaged: its nodes lack their attributes")
    if content.find(b">", scan.offset) < 0:
        raise file.fault("not a complete TMVA weight XML: it is cut short, or ends in other text")
    line = content.count(b"\n", 0, scan.offset) + 1
    words = content[scan.offset : scan.offset + 30].decode("latin-1").partition("\n")[0]
    cause = "a tag out of place" if scan.stop == Stop.WRONG_TAG else "not well-formed"
    raise file.fault(f"not a complete TMVA weight XML: {cause} in line {line}, at {words!r}")


def _convert_the_rest(content: bytes, scan: Scan) -> _Coefficients:
    """Fills in the few numbers that the scan has left, and returns the Fisher coefficients."""
    coefficients = {}
    for row, column, first, end in scan.rest.tolist():
        text = content[first:end].decode("latin-1")
        name = COLUMNS[column] if column < FISHER else f"fC{column - FISHER}"
        if name == "pos":
            scan.numbers[row, column] = 0
        elif not _NUMBER.fullmatch(text):
            line = content.count(b"\n", 0, first) + 1
            raise ValueError(f"{name}={text[:30]!r} in line {line} is not a number")
        elif column < FISHER:
            scan.numbers[row, column] = float(text)
        else:
            coefficients[row, column - FISHER] = float(text)
    return coefficients


class _Attributes:
    """The attributes of some of the elements."""

    def __init__(self, scan: Scan, rows: Array) -> None:
        self._numbers = scan.numbers.take(rows, axis=0)
        self._present = scan.present[rows]

    def has(self, name: str) -> Array:
        return self._present & (1 << COLUMNS.index(name)) != 0

    def optional(self, name: str) -> Array:
        """The values of an attribute, with 0 where it is absent."""
        return np.where(self.has(name), self._numbers[:, COLUMNS.index(name)], 0)

    def required(self, name: str) -> Array:
        if not self.has(name).all():
            raise KeyError(name)
        return self._numbers[:, COLUMNS.index(name)].copy()

    def whole(self, name: str) -> Array:
        """The values of a required attribute that TMVA reads as an integer."""
        values = self.required(name)
        whole = values.astype(np.int16)
        if (whole != values).any():
            raise ValueError(f"{name}={values[whole != values][0]:g} is not a small whole number")
        return whole


def _nodes(file: WeightFile, scan: Scan, coefficients: _Coefficients) -> Nodes:
    is_tree = scan.parent < 0
    tree_rows, node_rows = np.flatnonzero(is_tree), np.flatnonzero(~is_tree)
    attributes = _Attributes(scan, node_rows)
    node_of_row = np.full(len(is_tree), NO_NODE, np.int32)
    node_of_row[node_rows] = np.arange(len(node_rows))
    parent = node_of_row.take(scan.parent.take(node_rows))
    roots = np.flatnonzero(parent == NO_NODE)
    if not len(roots) or not np.array_equal(node_rows[roots], tree_rows + 1):
        raise ValueError("it holds no tree, or a tree without exactly one root")

    node_type = attributes.whole("nType")
    is_split = node_type == 0
    if not (is_split.take(parent) | (parent == NO_NODE)).all():
        raise unsupported(file, "a tree with nodes below a leaf")
    left, right = _daughters(parent, attributes.required("pos"), is_split)

    count, variable = len(file.header.variables), attributes.whole("IVar")
    sizes = attributes.optional("NCoef")
    is_fisher = is_split & (sizes != 0)
    if (is_split & ~is_fisher & ((variable < 0) | (variable >= count))).any():
        raise ValueError(f"a split uses a variable beyond the {count} declared")
    if (sizes[is_fisher] != count + 1).any():
        raise ValueError("a Fisher split has the wrong number of coefficients")

    needed = leaf_attribute(file.header)
    return Nodes(
        roots=roots.astype(np.int32),
        boost_weights=_Attributes(scan, tree_rows).required("boostWeight"),
        left=left,
        right=right,
        variable=variable,
        cut=attributes.required("Cut"),
        cut_type=attributes.whole("cType") != 0,
        node_type=node_type,
        response=attributes.required("res") if needed == "res" else attributes.optional("res"),
        purity=_purity(attributes, is_needed=needed == "purity"),
        fisher_nodes=np.flatnonzero(is_fisher).astype(np.int32),
        fisher=_fisher(coefficients, node_rows[is_fisher], count + 1),
    )


def _daughters(parent: Array, position: Array, is_split: Array) -> tuple[Array, Array]:
    """The left and the right daughter of each node."""
    left, right = np.full((2, len(parent)), NO_NODE, np.int32)
    is_daughter = parent != NO_NODE
    for daughters, letter in ((left, "l"), (right, "r")):
        nodes = np.flatnonzero(is_daughter & (position == ord(letter)))
        daughters[parent.take(nodes)] = nodes
    two_each = np.count_nonzero(is_daughter) == 2 * np.count_nonzero(is_split)
    if not two_each or (is_split & (np.minimum(left, right) == NO_NODE)).any():
        raise ValueError("a split lacks its left or its right daughter")
    return left, right


def _purity(attributes: _Attributes, is_needed: bool) -> Array:
    """The purity of each node. Old files count its signal and background events instead."""
    is_stated = attributes.has("purity")
    if is_stated.all() or not is_needed:
        return attributes.optional("purity")
    if not (is_stated | (attributes.has("nS") & attributes.has("nB"))).all():
        raise KeyError("purity")
    signal, background = attributes.optional("nS"), attributes.optional("nB")
    return np.where(is_stated, attributes.optional("purity"), signal / (signal + background))


def _fisher(coefficients: _Coefficients, rows: Array, size: int) -> Array:
    """``[split, coefficient]`` for the Fisher splits in these rows."""
    try:
        values = [coefficients[row, index] for row in rows.tolist() for index in range(size)]
    except KeyError as error:
        raise KeyError(f"fC{error.args[0][1]}") from error
    return np.array(values, np.float64).reshape(-1, size)
