"""Cuts and figures of merit, as functions of scores and weights."""
