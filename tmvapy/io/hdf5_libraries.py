"""Imports h5py, hdf5plugin and PyTables so that each keeps to its own copy of HDF5.

Their wheels bring different copies, whose symbols have the same names. ROOT makes the symbols of
every loaded library global. A copy that is loaded later would then use those of an earlier one, and
hdf5plugin would overwrite them: tables become unreadable, or Python crashes.
"""

import ctypes
import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path


def import_apart(*modules: str) -> None:
    """Imports these modules. Once ROOT is loaded, their libraries prefer their own symbols."""
    usual = sys.getdlopenflags()
    own_first = getattr(os, "RTLD_DEEPBIND", 0) if "ROOT" in sys.modules else 0
    sys.setdlopenflags(usual | own_first)
    try:
        for name in modules:
            if own_first and name == "hdf5plugin":
                _load_filters(usual | own_first)
            import_module(name)
    finally:
        sys.setdlopenflags(usual)


def _load_filters(flags: int) -> None:
    """hdf5plugin loads them through ctypes, which takes no flags from Python."""
    spec = find_spec("hdf5plugin")
    if spec and spec.origin:
        for library in Path(spec.origin).parent.glob("plugins/*.so"):
            with suppress(OSError):  # hdf5plugin goes on without it, too
                ctypes.CDLL(str(library), flags)
