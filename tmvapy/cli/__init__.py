"""The command line. Each command is a few lines over the public function of its name."""

from tmvapy.cli import events, installing, judging, models, observations, pid
from tmvapy.cli.group import main

for _command in (
    *events.COMMANDS,
    *models.COMMANDS,
    *judging.COMMANDS,
    *observations.COMMANDS,
    pid.pid,
    installing.precompile,
):
    main.add_command(_command)

__all__ = ["main"]
