"""An analysis as data: its file, the presets and the grid of bands."""
