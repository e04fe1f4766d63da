"""Learners and options, tried on the same events."""

from tmvapy.comparing.workflow import compare

__all__ = ["compare"]
