"""Many learners or options, tried on the same events."""
