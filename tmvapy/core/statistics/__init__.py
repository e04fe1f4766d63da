"""Efficiencies, resolutions and significances, as functions of arrays."""
