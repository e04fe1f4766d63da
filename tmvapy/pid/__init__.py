"""Bayesian particle identification from the longitudinal profiles of a calorimeter."""

from typing import TYPE_CHECKING, Any

from tmvapy.core.lazy import import_name

if TYPE_CHECKING:
    from tmvapy.pid.identifying import identify
    from tmvapy.pid.learning import learn

__all__ = ["identify", "learn"]


if not TYPE_CHECKING:  # a type checker that saw this would accept any name

    def __getattr__(name: str) -> Any:
        return import_name(__name__, name)


def __dir__() -> list[str]:
    return sorted(__all__)
