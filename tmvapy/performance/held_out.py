"""Where the inputs of a model's training are, which hold its held-out events."""

from typing import Any

from tmvapy.core.errors import InputError
from tmvapy.io.events import is_given
from tmvapy.mva.analysis.schema import Role
from tmvapy.mva.kinds.protocol import StoredModel

_OPTIONS = {"signal": "-s", "background": "-b"}


def inputs_of(model: StoredModel, role: Role, given: Any) -> Any:
    """``given``, or else the files of that class that the model was trained on, or a chain held out."""
    if is_given(given):
        return given
    try:
        return model.held_out_inputs(role)
    except InputError as error:
        raise InputError(f"{error} Give the {role} events with {_OPTIONS[role]}.") from error
