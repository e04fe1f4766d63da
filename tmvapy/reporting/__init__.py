"""A model, as one HTML page."""

from tmvapy.reporting.workflow import report

__all__ = ["report"]
