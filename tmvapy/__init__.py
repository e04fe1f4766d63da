"""Gamma/hadron separation and event reconstruction for Cherenkov telescopes, on ROOT's TMVA.

Public names are imported on first use, so that ``import tmvapy`` loads neither numpy nor ROOT.
"""

from importlib import import_module
from typing import Any

from tmvapy._version import __version__

_PUBLIC = {
    "Analysis": "analysis",
    "init": "analysis",
    "load_analysis": "analysis",
    "Model": "applying",
    "apply": "applying",
    "compare": "comparing",
    "convert": "converting",
    "tables": "converting",
    "demo": "demonstration",
    "diagnose": "diagnosing",
    "display": "displaying",
    "info": "describing",
    "TmvapyError": "errors",
    "TmvapyWarning": "errors",
    "overlay": "evaluating.efficiencies",
    "export": "exporting",
    "macros": "files",
    "report": "reporting",
    "efficiency": "science.measuring",
    "optimize": "science.optimizing",
    "irf": "science.response",
    "simulate": "simulation",
    "train": "training",
}

_PACKAGES = ("figures", "pid")

__all__ = ["__version__"]
__all__.extend([*_PUBLIC, *_PACKAGES])


def __getattr__(name: str) -> Any:
    if name in _PACKAGES:
        return import_module(f"tmvapy.{name}")
    if name not in _PUBLIC:
        raise AttributeError(f"module 'tmvapy' has no attribute {name!r}")
    return getattr(import_module(f"tmvapy.{_PUBLIC[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
