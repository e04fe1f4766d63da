"""Events to train on or to score, from anything that a user may give."""

from collections.abc import Sequence
from typing import Any

from tmvapy.engines.tmva.objects import adapt
from tmvapy.events.opening import open_sources
from tmvapy.events.source import Source
from tmvapy.showers.format_1_columns import with_both_formats


def is_given(inputs: Any) -> bool:
    """Neither None nor an empty list. A DataFrame has no truth value of its own."""
    return inputs is not None and not (isinstance(inputs, list | tuple) and not inputs)


def open_events(inputs: Any, columns: Sequence[str]) -> list[Source]:
    """Files, DataFrames and PyROOT's objects. The error lists all that lack one of ``columns``."""
    return open_sources(inputs, adapt, columns, lambda source: with_both_formats(source, columns))
