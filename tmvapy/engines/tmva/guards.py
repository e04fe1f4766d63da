"""Keeps users' text away from ROOT's C++ interpreter."""

import re

from tmvapy.errors import ConfigError
from tmvapy.events.formula import Formula


def check_fda_formula(text: str) -> None:
    """TMVA compiles the Formula option of its FDA method, so that must be plain arithmetic."""
    strangers = [name for name in Formula(text).columns if not re.fullmatch(r"x\d+", name)]
    if strangers or '"' in text:
        raise ConfigError(
            f"the FDA formula '{text}' may hold only numbers, x0, x1, ... and functions"
        )
