"""The one place that imports ROOT."""

import ctypes
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tmvapy.core.errors import MissingDependencyError
from tmvapy.core.executors import in_worker
from tmvapy.core.files import macros

#: Held around whatever touches ROOT's global state: the interpreter, booking and training.
LOCK = threading.RLock()

_ADVICE = (
    "Get it with 'conda install -c conda-forge root_base', or run tmvapy through ./run or its "
    "Docker image. Or pass --engine fast, which needs no ROOT."
)


def is_installed() -> bool:
    return "ROOT" in sys.modules or find_spec("ROOT") is not None


def require() -> None:
    if not is_installed():
        raise MissingDependencyError(
            f"this needs ROOT with TMVA, which is not installed. {_ADVICE}"
        )


def root() -> Any:
    """PyROOT, set up for tmvapy."""
    with LOCK:
        return _root()


@cache
def _root() -> Any:
    require()
    try:
        import ROOT
    except ImportError as error:
        raise MissingDependencyError(f"ROOT fails to load: {error}. {_ADVICE}") from error
    if in_worker():
        ROOT.PyConfig.IgnoreCommandLineOptions = True
        ROOT.gROOT.SetBatch(True)
        # ROOT's crash handler can wait for ever on a damaged heap. A worker must just die.
        ROOT.gSystem.ResetSignals()
    if not ROOT.gSystem.DynamicPathName("libTMVA", True):
        raise MissingDependencyError(f"this ROOT has no TMVA, as is so for its wheel. {_ADVICE}")
    ROOT.EnableThreadSafety()
    return ROOT


def cpp(header: str) -> Any:
    """The C++ namespace ``tmvapy``, with one of our headers loaded."""
    with LOCK:
        _include(header)
        return root().tmvapy


@cache
def _include(header: str) -> None:
    root().gInterpreter.AddIncludePath(str(macros()))
    if not root().gInterpreter.Declare(f'#include "tmvapy/{header}"'):
        raise MissingDependencyError(
            f"ROOT cannot compile {header}. Activate the environment that holds ROOT, "
            "so that it finds its compiler."
        )


def versions() -> dict[str, str]:
    return {"ROOT": str(root().gROOT.GetVersion())}


@contextmanager
def logged_to(log: Path) -> Iterator[None]:
    """Sends all output of this process to ``log``, that of C++ included."""
    originals = {stream: os.dup(stream) for stream in (1, 2)}
    with log.open("a") as file:
        for stream in originals:
            os.dup2(file.fileno(), stream)
    try:
        yield
    finally:
        ctypes.CDLL(None).fflush(None)
        for stream, original in originals.items():
            os.dup2(original, stream)
            os.close(original)
