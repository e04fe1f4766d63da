"""All that judges a trained model: efficiencies, cuts, response and diagnostics."""
