"""The type of a numpy array, as all signatures name it."""

from typing import Any

from numpy.typing import NDArray

type Array = NDArray[Any]
