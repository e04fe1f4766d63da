"""The inputs of training events, kept once however many bands and samples they belong to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array

#: Blocks with fewer events on average cost more time in Python than in copying.
_MIN_BLOCK = 200


@dataclass(frozen=True)
class SharedInputs:
    """The inputs of some events, as their ``rows`` in ``blocks`` that are laid end to end.

    Each block is float32 ``[variable, event]``. Choosing and joining events copies none.
    """

    blocks: tuple[Array, ...]
    rows: Array

    @classmethod
    def of(cls, inputs: Array) -> "SharedInputs":
        return cls((inputs,), np.arange(inputs.shape[1]))

    @classmethod
    def join(cls, parts: Sequence["SharedInputs"]) -> "SharedInputs":
        blocks: list[Array] = []
        rows, start = [], 0
        for part in parts:
            blocks += part.blocks
            rows.append(part.rows + start)
            start += sum(block.shape[1] for block in part.blocks)
        return cls(tuple(blocks), np.concatenate(rows))

    def take(self, rows: Array | slice) -> "SharedInputs":
        return SharedInputs(self.blocks, self.rows[rows])

    def variables(self) -> Iterator[Array]:
        """The values of one variable after the other."""
        for parts in zip(*self.blocks, strict=True):
            yield np.concatenate(parts).take(self.rows)

    def ranges(self) -> list[tuple[Any, Any]]:
        """The least and the greatest value of each variable."""
        return [(values.min(), values.max()) for values in self.variables()]

    def array(self) -> Array:
        """A copy, as ``[variable, event]``."""
        if len(self.blocks) == 1:
            return self.blocks[0].take(self.rows, axis=1)
        inputs = np.empty((len(self.blocks[0]), len(self.rows)), np.float32)
        for row, values in zip(inputs, self.variables(), strict=True):
            row[:] = values
        return inputs

    @property
    def is_wasteful(self) -> bool:
        """Whether its blocks hold other events too, or are so small that they are slow to read."""
        stored = sum(block.shape[1] for block in self.blocks)
        return stored > len(self.rows) or stored < _MIN_BLOCK * (len(self.blocks) - 1)

    def detached(self) -> "SharedInputs":
        """The same inputs in a block of their own, which keeps no other event in memory."""
        return SharedInputs.of(self.array())

    def __reduce__(self) -> Any:
        """Another process gets only these events."""
        return SharedInputs.of, (self.array(),)
