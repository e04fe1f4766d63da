"""From scores to physics: optimised cuts, the instrument's response, and measured efficiencies."""
