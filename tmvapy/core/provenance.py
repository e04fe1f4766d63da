"""The record of how a file was made, which every output carries."""

import platform
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Any

from tmvapy.core.version import __version__

#: What each HTML page of ours holds in its head.
PAGE_MARK = '<meta name="generator" content="tmvapy'


def record(command: str, versions: dict[str, str] | None = None, **details: Any) -> dict[str, Any]:
    """Provenance of the output of ``command``. It holds no user or host name."""
    return {
        "command": command,
        "created": datetime.now(UTC).isoformat(timespec="seconds"),
        "versions": {
            "tmvapy": __version__,
            "python": platform.python_version(),
            "numpy": version("numpy"),
            "uproot": version("uproot"),
            **(versions or {}),
        },
        **details,
    }
