"""The DL1 files of lstchain, which analyses the single telescope LST-1."""
