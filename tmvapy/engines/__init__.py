"""The engines that train and evaluate weight files."""

from importlib import import_module
from typing import cast

from tmvapy.engines.protocol import Engine
from tmvapy.errors import ConfigError

ENGINES = ("tmva", "fast")


def get_engine(name: str) -> Engine:
    if name not in ENGINES:
        raise ConfigError(f"unknown engine '{name}'. Choose {' or '.join(ENGINES)}.")
    engine = cast(Engine, import_module(f"tmvapy.engines.{name}"))
    engine.require()
    return engine
