"""The model folder: its manifest, its index for C++, and opening it."""
