"""From labelled events to a model folder."""
