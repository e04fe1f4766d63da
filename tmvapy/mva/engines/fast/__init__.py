"""The fast engine: XGBoost trains, and a numba kernel evaluates with the Reader's arithmetic."""

from importlib import import_module
from importlib.metadata import version

from tmvapy.core.errors import MissingDependencyError
from tmvapy.io.pyroot.runtime import is_installed
from tmvapy.mva.engines import tmva
from tmvapy.mva.engines.fast.boosting import max_trees, settings, train
from tmvapy.mva.engines.protocol import Evaluator
from tmvapy.mva.forest.trees import UnsupportedError
from tmvapy.mva.forest.weight_file import WeightFile

__all__ = ["load", "max_trees", "prepare", "require", "settings", "train", "versions"]


def require() -> None:
    """It needs nothing optional."""


def prepare() -> None:
    import_module("xgboost")


def load(file: WeightFile, gamma_efficiency: float = 0) -> Evaluator:
    """The kernel, or the Reader for a file that the kernel cannot score exactly."""
    from tmvapy.mva.forest.evaluation import Forest

    try:
        return Forest(file)
    except UnsupportedError as error:
        if not is_installed():
            raise MissingDependencyError(
                f"{error}, and ROOT is not installed. Get it with "
                "'conda install -c conda-forge root_base', or use tmvapy's Docker image."
            ) from error
        return tmva.load(file, gamma_efficiency)


def versions() -> dict[str, str]:
    return {"numba": version("numba")}
