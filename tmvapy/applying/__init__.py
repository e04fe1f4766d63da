"""From a model and events to scores."""

from tmvapy.applying.model import Model
from tmvapy.applying.workflow import apply

__all__ = ["Model", "apply"]
