"""From labelled events to a model folder."""

from tmvapy.training.workflow import train

__all__ = ["train"]
