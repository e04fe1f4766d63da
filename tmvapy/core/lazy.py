"""Public names that are imported on first use."""

import ast
import gc
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any


def import_name(package: str, name: str) -> Any:
    """The public ``name`` of a package, from where the package imports it for type checkers."""
    if name not in sys.modules[package].__all__:
        raise AttributeError(f"module {package!r} has no attribute {name!r}")
    module = _modules_by_name(package)[name]
    # Libraries load very many lasting objects, and searching those for garbage only takes time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        if module == package:
            return import_module(f"{package}.{name}")
        return getattr(import_module(module), name)
    finally:
        if was_collecting:
            gc.enable()


@cache
def _modules_by_name(package: str) -> dict[str, str]:
    nodes = ast.walk(ast.parse(Path(str(sys.modules[package].__file__)).read_bytes()))
    imports = (node for node in nodes if isinstance(node, ast.ImportFrom))
    return {alias.name: str(node.module) for node in imports for alias in node.names}
