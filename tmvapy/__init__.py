"""Gamma/hadron separation and event reconstruction for Cherenkov telescopes, on ROOT's TMVA.

Public names are imported on first use, so that ``import tmvapy`` loads neither numpy nor ROOT.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tmvapy.core.lazy import import_name
from tmvapy.core.version import __version__

if TYPE_CHECKING:
    from tmvapy import figures, pid, showers
    from tmvapy.core.errors import TmvapyError, TmvapyWarning
    from tmvapy.core.files import macros
    from tmvapy.mva.analysis.loading import load_analysis
    from tmvapy.mva.analysis.schema import Analysis
    from tmvapy.mva.export.export import export
    from tmvapy.performance.diagnostics.diagnose import diagnose
    from tmvapy.performance.efficiency import efficiency
    from tmvapy.performance.learners.compare import compare
    from tmvapy.performance.optimize import optimize
    from tmvapy.performance.overlay import overlay
    from tmvapy.performance.response.irf import irf
    from tmvapy.reconstruction.apply import apply
    from tmvapy.reconstruction.convert import convert
    from tmvapy.reconstruction.init import init
    from tmvapy.reconstruction.model import Model
    from tmvapy.reconstruction.tables import tables
    from tmvapy.reconstruction.train import train
    from tmvapy.reports.demo import demo
    from tmvapy.reports.display import display
    from tmvapy.reports.dl3 import dl3
    from tmvapy.reports.html.report import report
    from tmvapy.reports.info import info
    from tmvapy.reports.precompile import precompile
    from tmvapy.simulation.observing import simulate_run
    from tmvapy.simulation.simulate import simulate

__all__ = [
    "Analysis",
    "Model",
    "TmvapyError",
    "TmvapyWarning",
    "__version__",
    "apply",
    "compare",
    "convert",
    "demo",
    "diagnose",
    "display",
    "dl3",
    "efficiency",
    "export",
    "figures",
    "info",
    "init",
    "irf",
    "load_analysis",
    "macros",
    "optimize",
    "overlay",
    "pid",
    "precompile",
    "report",
    "showers",
    "simulate",
    "simulate_run",
    "tables",
    "train",
]

#: The module of each name.
_PUBLIC = {
    "Analysis": "mva.analysis.schema",
    "Model": "reconstruction.model",
    "TmvapyError": "core.errors",
    "TmvapyWarning": "core.errors",
    "apply": "reconstruction.apply",
    "compare": "performance.learners.compare",
    "convert": "reconstruction.convert",
    "demo": "reports.demo",
    "diagnose": "performance.diagnostics.diagnose",
    "display": "reports.display",
    "dl3": "reports.dl3",
    "efficiency": "performance.efficiency",
    "export": "mva.export.export",
    "info": "reports.info",
    "init": "reconstruction.init",
    "irf": "performance.response.irf",
    "load_analysis": "mva.analysis.loading",
    "macros": "core.files",
    "optimize": "performance.optimize",
    "overlay": "performance.overlay",
    "precompile": "reports.precompile",
    "report": "reports.html.report",
    "simulate": "simulation.simulate",
    "simulate_run": "simulation.observing",
    "tables": "reconstruction.tables",
    "train": "reconstruction.train",
}
_PACKAGES = ("figures", "pid", "showers")

if not TYPE_CHECKING:  # a type checker that saw this would accept any name

    def __getattr__(name: str) -> Any:
        if name in _PACKAGES:
            return import_module(f"tmvapy.{name}")
        return import_name(__name__, _PUBLIC, name)


def __dir__() -> list[str]:
    return sorted(__all__)
