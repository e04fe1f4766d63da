"""An analysis as data: its file, the presets and the grid of bands."""

from tmvapy.analysis.loading import init, load_analysis, presets
from tmvapy.analysis.schema import Analysis

__all__ = ["Analysis", "init", "load_analysis", "presets"]
