"""Events to train on or to score, from anything that a user may give."""

from collections.abc import Sequence
from typing import Any

from tmvapy.io.inputs import open_sources
from tmvapy.io.migrations.mscw_columns import with_both_formats
from tmvapy.io.pyroot.objects import adapt
from tmvapy.io.source import Source


def is_given(inputs: Any) -> bool:
    """Whether ``inputs`` is neither None nor an empty list."""
    # A table has no truth value of its own.
    return inputs is not None and not (isinstance(inputs, list | tuple) and not inputs)


def open_events(inputs: Any, columns: Sequence[str]) -> list[Source]:
    """Opens files, tables and trees. The error lists all that lack one of ``columns``."""
    return open_sources(inputs, adapt, columns, lambda source: with_both_formats(source, columns))
