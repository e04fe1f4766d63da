"""From camera images or image parameters to events with the variables of an analysis."""

from tmvapy.converting.filling import tables
from tmvapy.converting.workflow import convert

__all__ = ["convert", "tables"]
