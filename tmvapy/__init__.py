"""Gamma/hadron separation and event reconstruction for Cherenkov telescopes, on ROOT's TMVA.

Public names are imported on first use, so that ``import tmvapy`` loads neither numpy nor ROOT.
"""

from typing import TYPE_CHECKING, Any

from tmvapy.core.lazy import import_name
from tmvapy.core.version import __version__

if TYPE_CHECKING:
    from tmvapy import figures, pid, showers
    from tmvapy.api.apply import apply
    from tmvapy.api.compare import compare
    from tmvapy.api.convert import convert
    from tmvapy.api.demo import demo
    from tmvapy.api.diagnose import diagnose
    from tmvapy.api.display import display
    from tmvapy.api.dl3 import dl3
    from tmvapy.api.efficiency import efficiency
    from tmvapy.api.export import export
    from tmvapy.api.info import info
    from tmvapy.api.init import init
    from tmvapy.api.irf import irf
    from tmvapy.api.model import Model
    from tmvapy.api.optimize import optimize
    from tmvapy.api.overlay import overlay
    from tmvapy.api.precompile import precompile
    from tmvapy.api.report import report
    from tmvapy.api.simulate import simulate, simulate_run
    from tmvapy.api.tables import tables
    from tmvapy.api.train import train
    from tmvapy.core.errors import TmvapyError, TmvapyWarning
    from tmvapy.core.files import macros
    from tmvapy.mva.analysis.loading import load_analysis
    from tmvapy.mva.analysis.schema import Analysis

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


if not TYPE_CHECKING:  # a type checker that saw this would accept any name

    def __getattr__(name: str) -> Any:
        return import_name(__name__, name)


def __dir__() -> list[str]:
    return sorted(__all__)
