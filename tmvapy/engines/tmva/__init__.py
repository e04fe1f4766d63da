"""The reference engine: ``TMVA::Factory`` trains, and ``TMVA::Reader`` evaluates."""

from tmvapy.engines.tmva.factory import most_trees, prepare, settings, train
from tmvapy.engines.tmva.reader import ReaderPool as load
from tmvapy.engines.tmva.runtime import require, versions

__all__ = ["load", "most_trees", "prepare", "require", "settings", "train", "versions"]
