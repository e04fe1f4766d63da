"""The folders that hold compiled code."""

import os
import stat
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from platformdirs import user_cache_path

#: LLVM's name for a kind of processor whose code runs on all that have AVX2.
PORTABLE_CPU = "x86-64-v3"


def all_code() -> Iterator[Path]:
    """The installation's folder, then the user's own. NUMBA_CACHE_DIR goes before them."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
    yield Path(sys.prefix, "var", "cache", "tmvapy")
    if not chosen:
        yield from own_code()


def own_code() -> Iterator[Path]:
    """Where a command keeps what it had to compile, in the order in which they are tried."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
        return
    own = user_cache_path("tmvapy") / "numba"
    yield own
    if not os.access(own, os.W_OK) and (temporary := _private_temporary_folder()):
        yield temporary


def _private_temporary_folder() -> Path | None:
    """For a job without a writable home. Its content is run, so nobody else may have made it."""
    try:
        folder = Path(tempfile.gettempdir(), f"tmvapy-{os.getuid()}")
        folder.mkdir(mode=0o700, exist_ok=True)
        status = folder.lstat()
    except OSError:
        return None
    is_private = status.st_uid == os.getuid() and status.st_mode == stat.S_IFDIR | 0o700
    return folder if is_private else None
