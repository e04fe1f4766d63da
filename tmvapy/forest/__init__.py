"""TMVA weight files as data, and the evaluation of BDTs without ROOT."""
