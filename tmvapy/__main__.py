"""The process of the ``tmvapy`` command."""

import atexit
import gc
import sys
from typing import Any

from tmvapy.cli import main


def run() -> None:
    # The libraries load very many lasting objects. Searching those for garbage, after they load
    # and again at exit, would take a third of a short command's time.
    gc.set_threshold(100_000)
    gc.callbacks.append(_spare_the_libraries)
    atexit.register(gc.freeze)
    if sys.argv[1:2] == ["train"]:
        # XGBoost loads scikit-learn if it can, for wrappers that training does not use.
        sys.modules["sklearn"] = None  # type: ignore[assignment]
    main(prog_name="tmvapy")


def _spare_the_libraries(*_: Any) -> None:
    """Sets aside all that exists before the first search, which follows the command's imports."""
    gc.callbacks.remove(_spare_the_libraries)
    gc.freeze()


if __name__ == "__main__":
    run()
