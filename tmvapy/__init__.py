"""Gamma/hadron separation and event reconstruction for Cherenkov telescopes, on ROOT's TMVA.

Public names are imported on first use, so that ``import tmvapy`` loads neither numpy nor ROOT.
"""

from importlib import import_module
from typing import Any

from tmvapy.core.version import __version__

_PUBLIC = {
    "Analysis": "mva.analysis.schema",
    "Model": "mva.model",
    "TmvapyError": "core.errors",
    "TmvapyWarning": "core.errors",
    "apply": "mva.application.apply",
    "compare": "performance.learners.compare",
    "convert": "reconstruction.convert",
    "demo": "reports.demo",
    "diagnose": "performance.diagnostics.diagnose",
    "display": "reports.display",
    "efficiency": "performance.efficiency",
    "export": "mva.export.export",
    "info": "reports.info",
    "init": "mva.analysis.loading",
    "irf": "performance.response.irf",
    "load_analysis": "mva.analysis.loading",
    "macros": "core.files",
    "optimize": "performance.optimize",
    "overlay": "performance.overlay",
    "report": "reports.html.report",
    "simulate": "simulation.simulate",
    "tables": "reconstruction.tables",
    "train": "mva.training.train",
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
