"""The engines that train and evaluate weight files."""

from importlib import import_module
from typing import cast

from tmvapy.core.defaults import ENGINES
from tmvapy.core.errors import ConfigError
from tmvapy.mva.engines.protocol import Engine


def get_engine(name: str) -> Engine:
    if name not in ENGINES:
        raise ConfigError(f"unknown engine '{name}'. Choose {' or '.join(ENGINES)}.")
    engine = cast(Engine, import_module(f"tmvapy.mva.engines.{name}"))
    engine.require()
    return engine
