"""Eventdisplay's mscw files."""
