"""How good a run is: its conditions in a few numbers, and those against the other runs'."""
