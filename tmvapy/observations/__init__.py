"""Observed runs: their events on the sky, and what is made of those."""
