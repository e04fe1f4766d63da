"""From a model and events to scores."""
