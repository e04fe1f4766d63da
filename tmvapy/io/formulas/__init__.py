"""TTree formulas, parsed and evaluated without ROOT."""
