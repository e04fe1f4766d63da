"""From camera images or image parameters to events."""
