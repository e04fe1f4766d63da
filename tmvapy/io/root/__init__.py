"""ROOT files, read and written with uproot."""
