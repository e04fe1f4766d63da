"""Evaluation by ``TMVA::Reader``, looped in C++ by macros/tmvapy/WeightsReader.h."""

import re
import tempfile
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.io.pyroot.runtime import LOCK, cpp, root
from tmvapy.mva.engines.tmva.guards import check_weight_file
from tmvapy.mva.engines.tmva.ordering import neighbours_together
from tmvapy.mva.forest.weight_file import WeightFile

# Two Readers of one of these methods share no state. Any other gets a single Reader.
_INDEPENDENT = {"BDT", "Fisher", "KNN", "LD", "Likelihood", "MLP", "SVM"}


def book(file: WeightFile, gamma_efficiency: float = 0) -> Any:
    """A ``tmvapy::WeightsReader`` for ``file``."""
    check_weight_file(file)
    with LOCK, tempfile.TemporaryDirectory() as folder:
        path = file.path
        if file.is_gzipped or path.suffix != ".xml":  # TMVA takes any other name for a text file
            path = Path(folder) / "plain.weights.xml"
            with path.open("wb") as plain:
                plain.writelines(file.blocks())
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
        self._idle.put(book(file, gamma_efficiency))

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
            reader = book(self._file, self._gamma_efficiency)
        try:
            reader.Evaluate(ordered.reshape(-1), size, results.reshape(-1))
        except root().std.exception as error:
            cause = _cause(error, f"TMVA::Reader fails to evaluate it: {error}")
            raise self._file.fault(cause) from error
        finally:
            self._idle.put(reader)
        outputs[:, order] = results
        return outputs
