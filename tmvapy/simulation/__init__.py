"""A parametric simulation of air showers and camera images, for learning and testing.

It does not replace CORSIKA and sim_telarray.
"""
