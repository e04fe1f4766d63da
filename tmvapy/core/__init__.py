"""What every other package builds on: errors, files, workers, provenance and statistics."""
