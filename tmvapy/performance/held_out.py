"""Where the inputs of a model's training are, which hold its held-out events."""

import os
from typing import Any

from tmvapy.core.errors import InputError
from tmvapy.core.files import is_url, located
from tmvapy.io.events import is_given
from tmvapy.mva.analysis.schema import Role
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.performance.chains import chain_of, held_out_file

_OPTIONS = {"signal": "-s", "background": "-b"}


def inputs_of(model: StoredModel, role: Role, given: Any) -> Any:
    """``given``, or else the files of that class that the model was trained on, or a chain held out."""
    if is_given(given):
        return given
    advice = f"Give the {role} events with {_OPTIONS[role]}."
    if not isinstance(model, TrainedModel):
        raise InputError(f"{model.path}: does not say what it was trained on. {advice}")
    if chain := chain_of(model):
        if not (path := held_out_file(chain, role)).is_file():
            raise InputError(f"{chain.path}: has no held-out {role} events. {advice}")
        return [path]
    paths = []
    for record in (record for record in model.manifest.inputs if record.role == role):
        if record.path is None:
            raise InputError(f"{model.path}: was trained on {record.name}, in memory. {advice}")
        paths.append(located(record.path, model.path))
        names = paths[-1], paths[-1].rpartition(":")[0]
        if not is_url(record.path) and not any(map(os.path.isfile, names)):
            raise InputError(f"{model.path}: its input is no longer at {paths[-1]}. {advice}")
    return paths
