"""The command line. Each command is a few lines over the public function of its name."""

# Each of these modules adds its commands to ``main``.
from tmvapy.cli import events, judging, models, observations, pid  # noqa: F401
from tmvapy.cli.group import main

__all__ = ["main"]
