"""Files of camera images or image parameters, and the mappings that describe a user's own."""
