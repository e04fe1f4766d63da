"""Shower physics, as functions of arrays.

The ground frame is CORSIKA's: x north, y west, z up. Azimuth runs from north through east.
Camera coordinates are degrees in the tangent plane at the pointing: x grows with altitude, and y
with azimuth. Lengths are in metres.
"""
