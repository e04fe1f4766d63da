"""Public names that are imported on first use."""

import gc
from collections.abc import Mapping
from importlib import import_module
from typing import Any


def import_name(package: str, modules: Mapping[str, str], name: str) -> Any:
    """The public ``name`` of a package. ``modules`` tells, by name, which of its modules holds it."""
    if name not in modules:
        raise AttributeError(f"module {package!r} has no attribute {name!r}")
    # Libraries load very many lasting objects, and searching those for garbage only takes time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return getattr(import_module(f"{package}.{modules[name]}"), name)
    finally:
        if was_collecting:
            gc.enable()
