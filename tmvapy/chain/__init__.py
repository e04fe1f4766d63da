"""One model from camera images to events: lookup tables, and an ordinary model per stage."""
