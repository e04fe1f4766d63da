"""The process of the ``tmvapy`` command."""

import atexit
import gc
import sys

from tmvapy.cli import main


def run() -> None:
    # The libraries load very many lasting objects. Searching those for garbage, while they load
    # and again at exit, would take a third of a short command's time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    if sys.argv[1:2] == ["train"]:
        # XGBoost loads scikit-learn if it can, for wrappers that training does not use.
        sys.modules["sklearn"] = None  # type: ignore[assignment]
    main(prog_name="tmvapy")


if __name__ == "__main__":
    run()
