"""Bayesian particle identification from the longitudinal profiles of a calorimeter."""

from importlib import import_module
from typing import Any

_PUBLIC = {"learn": "learning", "identify": "identifying"}

__all__ = list(_PUBLIC)


def __getattr__(name: str) -> Any:
    if name not in _PUBLIC:
        raise AttributeError(f"module 'tmvapy.pid' has no attribute {name!r}")
    return getattr(import_module(f"tmvapy.pid.{_PUBLIC[name]}"), name)
