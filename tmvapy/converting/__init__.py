"""From camera images or image parameters to events with the variables of an analysis."""

from tmvapy.converting.workflow import convert, tables

__all__ = ["convert", "tables"]
