"""numba, with a cache that suits clusters and read-only installations.

numba's own cache would not do. It notices a change only in the file of the function itself. It
reads only from where it can write. And it numbers its files, so that two jobs that compile at once
can leave one's code under the other's entry.
"""

import hashlib
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite.binding
import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from tmvapy.core import caches
from tmvapy.core.errors import OutputError
from tmvapy.core.files import atomic

#: What code for the portable processor may use.
_PORTABLE_FEATURES = ("avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe")


def compiled(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """``numba.njit``, cached, and without the GIL.

    The function may use what its own package defines. A change elsewhere is not noticed.
    """

    def decorate(function: Callable[..., Any]) -> Any:
        if function.__closure__:
            raise TypeError(f"{function.__qualname__}: a closure cannot be cached")
        dispatcher = numba.njit(nogil=True, **options)(function)
        dispatcher._cache = _MachineCode(function)
        # Before a first call numba would load other packages' extensions, outside of its lock, and
        # a second thread would meet them half loaded. Compiling loads them under the lock.
        dispatcher._compilation_chain_init_hook = lambda: None
        return dispatcher

    return decorate


class _MachineCode(NullCache):  # type: ignore[misc]
    """The compiled forms of one function, each in a file that is named after all it depends on."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        for target in _runnable_targets(context.codegen().magic_tuple()):
            name = self._file_name(signature, target)
            for folder in caches.all_code():
                with suppress(OSError, EOFError, pickle.UnpicklingError):
                    stored = pickle.loads((folder / name).read_bytes())
                    # Finished code needs only numba's runtime, and not the whole of its compiler.
                    rtsys.initialize(context)
                    return CompileResult._rebuild(context, *stored)
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:
            raise TypeError(f"{self._function.__qualname__}: holds addresses, and cannot be cached")
        name = self._file_name(signature, result.codegen.magic_tuple())
        for folder in caches.own_code():
            with suppress(OutputError):
                with atomic(folder / name, tidy=False) as partial:
                    partial.write_bytes(dumps(result._reduce()))
                return

    def _file_name(self, signature: Any, target: tuple[str, ...]) -> Path:
        function = self._function
        sources = _hash_of_sources(Path(function.__code__.co_filename).parent)
        versions = (sys.implementation.cache_tag, numba.__version__, llvmlite.__version__)
        key = (function.__code__.co_firstlineno, str(signature), target, versions)
        variant = hashlib.sha256(repr(key).encode()).hexdigest()[:16]
        return Path(sources, f"{function.__module__}.{function.__qualname__}.{variant}")


@cache
def _runnable_targets(own: tuple[str, ...]) -> list[tuple[str, ...]]:
    """This processor, and the portable one if its code runs here. NUMBA_CPU_NAME allows no other."""
    features = llvmlite.binding.get_host_cpu_features()
    if numba.config.CPU_NAME or not all(features.get(name) for name in _PORTABLE_FEATURES):
        return [own]
    system = own[0]
    return [own, (system, caches.PORTABLE_CPU, "")]


@cache
def _hash_of_sources(package: Path) -> str:
    sources = b"".join(path.read_bytes() for path in sorted(package.glob("*.py")))
    return hashlib.sha256(sources).hexdigest()[:16]
