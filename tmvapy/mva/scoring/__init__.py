"""From a model and a chunk of events to the output columns."""
