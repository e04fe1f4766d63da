"""The reference engine: ``TMVA::Factory`` trains, and ``TMVA::Reader`` evaluates."""

from tmvapy.io.pyroot.runtime import require, versions
from tmvapy.mva.engines.tmva.factory import max_trees, prepare, settings, train
from tmvapy.mva.engines.tmva.reader import ReaderPool as load

__all__ = ["load", "max_trees", "prepare", "require", "settings", "train", "versions"]
