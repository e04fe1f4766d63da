"""Every format of events and images, and the formulas that are computed on them."""
