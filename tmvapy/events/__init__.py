"""Reading events, evaluating formulas on them, and writing output trees."""
