"""``tmvapy.precompile``: compiles ahead what each command would on its first call."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tmvapy.core import caches
from tmvapy.core.errors import OutputError, TmvapyError


def precompile(*, portable: bool = False) -> Path:
    """Compiles tmvapy's numerical code now, so that no command has to on its first call.

    The code goes into the installation, where all its users find it, also once it is read-only.
    If you cannot write there, it goes into your own cache.

    Parameters
    ----------
    portable
        Compile for every processor that has AVX2, and not for this one alone.

    Returns
    -------
    pathlib.Path
        The folder that holds the code.

    Examples
    --------
    >>> folder = tmvapy.precompile()  # doctest: +SKIP
    """
    folder = _first_writable_folder()
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder)}
    if portable:
        environment |= {"NUMBA_CPU_NAME": caches.PORTABLE_CPU, "NUMBA_CPU_FEATURES": ""}
    # A new process, since this one would not compile again what it has already loaded.
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run(
            [sys.executable, "-m", "tmvapy.api.rehearsal"],
            cwd=scratch,
            env=environment | {"TMVAPY_CACHE": scratch},
            stderr=subprocess.PIPE,
            text=True,
        )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2] or f"exit code {done.returncode}"
        raise TmvapyError(f"compiling failed: {cause}")
    return folder


def _first_writable_folder() -> Path:
    for folder in caches.all_code():
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            continue
        if os.access(folder, os.W_OK):
            return folder.absolute()
    raise OutputError("no folder can take the compiled code: set NUMBA_CACHE_DIR to a writable one")
