"""Events that a model was not trained on, to judge it by."""
