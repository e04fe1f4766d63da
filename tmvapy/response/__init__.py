"""Event rates from simulations, and the instrument's response functions."""
