"""The search for a source in observed runs, and the test of those runs against the simulation."""
