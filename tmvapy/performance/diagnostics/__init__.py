"""What a model has learnt, and how well."""
