"""A user's C++ macro, whose functions formulas may then call."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError
from tmvapy.core.files import PathLike, digest, read_text
from tmvapy.io.formulas.functions import Function
from tmvapy.io.pyroot.runtime import LOCK, cpp, root


class UserMacro:
    """A user's C++ file. It is compiled when a formula first needs it, once per process."""

    def __init__(self, path: PathLike) -> None:
        file = Path(path).absolute()
        #: Not a Path, which a cluster's workers would have to see: the code travels to them.
        self.location = str(file)
        self.code = read_text(file)
        self.record = {"name": file.name, "sha256": digest(file)}

    def __call__(self, name: str, count: int) -> Function | None:
        """The function ``name`` of ``count`` numbers, on arrays, if the macro has it."""
        # Formulas come from weight files too, and must not reach exit() or the rest of ROOT.
        if not re.search(rf"\b{re.escape(name.rpartition('::')[2])}\s*\([^;{{}}]*\{{", self.code):
            return None
        with LOCK:
            _compile(Path(self.location), self.code)
            call = root().TMethodCall()
            call.InitWithPrototype(name, ",".join(["double"] * count))
            if not call.IsValid() or call.ReturnType() not in (call.kDouble, call.kLong):
                return None
        return lambda *arguments: _call(call, arguments)


@cache
def _compile(path: Path, code: str) -> None:
    root().gInterpreter.AddIncludePath(str(path.parent))
    if not root().gInterpreter.Declare(code):
        raise ConfigError(
            f"{path}: does not compile, for the reason printed above. "
            "If this Python session loaded another version of it, start a new one."
        )


def _call(call: Any, arguments: tuple[Array, ...]) -> Array:
    shape = np.broadcast_shapes(*(argument.shape for argument in arguments))
    results = np.empty(shape)
    table = np.concatenate([*(np.broadcast_to(a, shape).reshape(-1) for a in arguments), [0.0]])
    if results.size:
        with LOCK:
            support = cpp("PythonSupport.h").python
            support.Call(call, table, len(arguments), results.size, results.reshape(-1))
    return results
