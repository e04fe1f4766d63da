"""Which of an input's events are a fair sample that a model has not learnt from."""

from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.files import located
from tmvapy.io.columns import Chunk
from tmvapy.io.events import is_given
from tmvapy.io.source import SHOWER_KEY, Source
from tmvapy.mva.analysis.schema import Role
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import require_trained
from tmvapy.mva.scoring.scorer import IN_TRAINING, CutFlow, Scorer
from tmvapy.mva.training.collecting import Split

_OPTIONS = {"signal": "-s", "background": "-b"}


def inputs_of(model: StoredModel, role: Role, given: Any) -> Any:
    """``given``, or else the files of that class that the model was trained on, or a chain held out."""
    if is_given(given):
        return given
    try:
        return model.held_out_inputs(role)
    except InputError as error:
        raise InputError(f"{error} Give the {role} events with {_OPTIONS[role]}.") from error


class UnseenFilter:
    """Finds the events of one input that one model has not learnt from.

    Training takes only selected events. So what is left without them has too many of the others,
    and those are thinned to the share that was held out.
    """

    def __init__(self, scorer: Scorer, source: Source) -> None:
        model = require_trained(scorer.model)
        self._manifest, self._folder = model.manifest, model.path
        self._learnt = scorer.learnt if scorer.learnt and scorer.learnt.knows_all else None
        self._source = source
        self._negligible_share = model.negligible_training_share
        analysis, keys = model.analysis, model.conventions.shower_keys
        source = model.conventions.source(source)
        self.split = Split(analysis, source, keys)
        if not all(map(source.has, self.split.columns)):
            self.split = Split(analysis.model_copy(update={"group": ()}), source, keys)
        self._was_trained: list[Array] = []
        self._is_drawn: list[Array] = []

    def add(self, chunk: Chunk, inputs: Array) -> tuple[Array, Array]:
        """Notes the next chunk of the input. Returns its events' ``draw`` and ``rank``."""
        draw, rank = self.split(chunk, inputs)
        is_drawn = draw < self._manifest.analysis.test_fraction
        if self._learnt:
            self._was_trained.append(self._learnt.was_trained(chunk, inputs))
            is_drawn |= self._learnt.was_held_out(chunk, inputs)
        self._is_drawn.append(is_drawn)
        return draw, rank

    def held_out(self) -> Array:
        """Per event added, whether it is held out, given that the input is one of the training."""
        is_drawn = np.concatenate(self._is_drawn)
        if self._learnt is None:
            return is_drawn
        return is_drawn & ~np.concatenate(self._was_trained)

    def unseen(self, cut_flow: CutFlow) -> Array:
        """Per event added, whether to use it. That is all of an input that is new to the model."""
        is_held_out = self.held_out()
        if self._learnt is None:
            if self._may_be_an_input(len(is_held_out)):
                return is_held_out
            return np.ones_like(is_held_out)
        is_new = ~np.concatenate(self._was_trained)
        known, scored = cut_flow.counts[IN_TRAINING], cut_flow.counts["scored"]
        if known > self._negligible_share * scored:
            return is_held_out
        by_chance = 0 if SHOWER_KEY in cut_flow.columns else self._learnt.chance * scored
        # The chance is itself measured on a few events, so the margin is wide.
        is_chance = by_chance > 0 and known < 3 * by_chance + 10
        return np.ones_like(is_new) if is_chance else is_new

    def _may_be_an_input(self, events: int) -> bool:
        """Whether this may be an input of the training, for a model that does not know its events."""
        for record in self._manifest.inputs:
            if record.checksum == self.split.checksum:
                return True
            place = record.path and located(record.path, self._folder)
            is_like_it = record.events == events or place == self._source.location
            # The checksum of a slimmed mscw tree was taken with its marks of failure.
            if is_like_it and (self.split.columns or self._source.is_mscw):
                return True
        return False
