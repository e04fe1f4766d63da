"""What a model learnt from, and whether other events are of that kind."""

from collections.abc import Sequence
from itertools import combinations

from tmvapy.core.arrays import Array
from tmvapy.core.errors import LineageError
from tmvapy.core.lineage import OVERRIDE, Setup, differences, distinct
from tmvapy.core.records import Record
from tmvapy.io.source import Source
from tmvapy.mva.storage.spreads import (
    Spread,
)

#: Fewer events than this say nothing about their input as a whole.
_MIN_EVENTS = 20


class TrainingDomain(Record):
    #: Each way in which its inputs were made.
    setups: list[Setup]
    #: Per variable.
    spreads: list[Spread]
    #: That of learnt.npz. None for a model of format 1, which has no such file.
    learnt_sha256: str | None = None

    def check_setup(self, source: Source) -> None:
        """Raises LineageError, naming the difference, if ``source`` was made in another way."""
        is_mixed = any(differences(*pair) for pair in combinations(self.setups, 2))
        for setup in distinct(origin.setup for origin in source.lineage()):
            mismatches = [differences(setup, trained) for trained in self.setups]
            if all(mismatches) if is_mixed else any(mismatches):
                listed = "; ".join(next(phrases for phrases in mismatches if phrases))
                raise LineageError(
                    f"{source.name}: was made otherwise than the events that the model was "
                    f"trained on: {listed}. {OVERRIDE}"
                )

    def check_bulk(
        self, name: str, variables: Sequence[str], unusual: Array, events: int, max_share: float
    ) -> None:
        """Raises LineageError for each variable that is ``unusual`` in too many of the events."""
        faults = [
            f"{name}: {variable} lies outside {spread.usual[0]:.3g} to {spread.usual[1]:.3g}, its "
            f"usual range in training, in {count / events:.0%} of the events"
            for variable, spread, count in zip(variables, self.spreads, unusual, strict=True)
            if events >= _MIN_EVENTS and count > max_share * events
        ]
        if faults:
            advice = f"Check the units, and that these are the right events. {OVERRIDE}"
            raise LineageError("\n".join([*faults, advice]))
