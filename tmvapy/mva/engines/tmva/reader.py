"""Evaluation by ``TMVA::Reader``, looped in C++ by macros/tmvapy/WeightsReader.h."""

import re
import tempfile
from collections.abc import Iterable
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.io.pyroot.runtime import LOCK, cpp, root
from tmvapy.mva.engines.tmva.guards import check_weight_file
from tmvapy.mva.engines.tmva.ordering import neighbours_together
from tmvapy.mva.forest.cache import cached_nodes
from tmvapy.mva.forest.trees import UnsupportedError
from tmvapy.mva.forest.weight_file import WeightFile
from tmvapy.mva.forest.writing import bare_forest_xml

# Two Readers of one of these methods share no state. Any other gets a single Reader.
_INDEPENDENT = {"BDT", "Fisher", "KNN", "LD", "Likelihood", "MLP", "SVM"}


def book(file: WeightFile, gamma_efficiency: float = 0) -> Any:
    """A ``tmvapy::WeightsReader`` for which TMVA has read all of ``file``."""
    check_weight_file(file)
    if file.is_gzipped or file.path.suffix != ".xml":  # TMVA takes any other name for a text file
        return _book_text(file, file.blocks(), gamma_efficiency)
    return _book_path(file, file.path, gamma_efficiency)


def _book_for_scoring(file: WeightFile, gamma_efficiency: float) -> Any:
    """A Reader with the same responses as that of ``book``.

    TMVA parses a file twice, which for a forest takes as long as thousands of events. So it gets
    the XML of a BDT without the nodes, and those as arrays.
    """
    try:
        nodes = cached_nodes(file)
    except UnsupportedError:
        return book(file, gamma_efficiency)
    with LOCK:
        # PyROOT makes no pointer of an empty array.
        has_fisher, nothing = len(nodes.fisher_nodes) > 0, root().nullptr
        set_nodes = cpp("ForestNodes.h").SetForestNodes
        reader = _book_text(file, [bare_forest_xml(file, nodes.boost_weights)], gamma_efficiency)
        set_nodes(
            reader,
            nodes.roots,
            len(nodes.left),
            nodes.left,
            nodes.right,
            nodes.variable,
            nodes.cut,
            nodes.cut_type,
            nodes.node_type,
            nodes.response,
            nodes.purity,
            len(nodes.fisher_nodes),
            nodes.fisher_nodes if has_fisher else nothing,
            nodes.fisher.reshape(-1) if has_fisher else nothing,
        )
    return reader


def _book_text(file: WeightFile, blocks: Iterable[bytes], gamma_efficiency: float) -> Any:
    """Books an XML that stands for ``file``."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "plain.weights.xml"
        with path.open("wb") as plain:
            plain.writelines(blocks)
        return _book_path(file, path, gamma_efficiency)


def _book_path(file: WeightFile, path: Path, gamma_efficiency: float) -> Any:
    with LOCK:
        reader_class = cpp("WeightsReader.h").WeightsReader
        reader_class.__init__.__release_gil__ = reader_class.Evaluate.__release_gil__ = True
        try:
            reader = reader_class(str(path), gamma_efficiency)
        except (TypeError, root().std.exception) as error:
            cause = _cause(error, "TMVA::Reader refuses it, for the reason printed above")
            raise file.fault(cause) from error
        if tuple(map(str, reader.Inputs())) != file.header.inputs:
            raise file.fault("damaged: TMVA finds other inputs in it than its header declares")
        # The first call of a method compiles its wrapper, which two threads must not do at once.
        reader.Evaluate(np.zeros(1, np.float32), 0, np.zeros(1))
        return reader


def _cause(error: Exception, otherwise: str) -> str:
    """What WeightsReader.h says after the file's name, without the signatures that PyROOT adds."""
    match = re.search(r"runtime_error: .*?\.xml: (.*)", str(error))
    return match[1] if match else otherwise


class ReaderPool:
    """Books another Reader only when a thread finds all of them in use."""

    def __init__(self, file: WeightFile, gamma_efficiency: float = 0) -> None:
        self._file = file
        self._gamma_efficiency = gamma_efficiency
        self._idle: SimpleQueue[Any] = SimpleQueue()
        self._idle.put(_book_for_scoring(file, gamma_efficiency))

    def __call__(self, inputs: Array) -> Array:
        header, size = self._file.header, inputs.shape[1]
        outputs = np.empty((len(header.outputs), size))
        if not size:
            return outputs
        order = neighbours_together(inputs)
        ordered = np.ascontiguousarray(inputs[:, order], np.float32)
        results = np.empty_like(outputs)
        try:
            reader = self._idle.get(block=header.method not in _INDEPENDENT)
        except Empty:
            reader = _book_for_scoring(self._file, self._gamma_efficiency)
        try:
            reader.Evaluate(ordered.reshape(-1), size, results.reshape(-1))
        except root().std.exception as error:
            cause = _cause(error, f"TMVA::Reader fails to evaluate it: {error}")
            raise self._file.fault(cause) from error
        finally:
            self._idle.put(reader)
        outputs[:, order] = results
        return outputs
