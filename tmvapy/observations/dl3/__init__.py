"""From observed runs and simulations to a folder of event lists and response functions."""
