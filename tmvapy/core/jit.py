"""numba, with a cache that cannot go stale."""

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba
from platformdirs import user_cache_path


def compiled(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """``numba.njit``, cached, and without the GIL.

    numba notices a change only in the file of the function itself, and would go on running the
    old code of what that calls. So each state of a package's sources gets a cache of its own.
    """

    def decorate(function: Callable[..., Any]) -> Any:
        usual = numba.config.CACHE_DIR
        numba.config.CACHE_DIR = _cache_folder(Path(function.__code__.co_filename).parent)
        try:
            return numba.njit(cache=True, nogil=True, **options)(function)
        finally:
            numba.config.CACHE_DIR = usual

    return decorate


@cache
def _cache_folder(package: Path) -> str:
    sources = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(package.glob("*.py"))))
    base = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("tmvapy") / "numba"
    return str(Path(base, f"{package.name}-{sources.hexdigest()[:12]}"))
