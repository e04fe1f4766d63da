"""What a model has learnt, and how well."""

from tmvapy.diagnosing.workflow import diagnose

__all__ = ["diagnose"]
