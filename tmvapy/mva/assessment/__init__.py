"""The cuts and checks of one trained forest, whichever engine trained it."""
