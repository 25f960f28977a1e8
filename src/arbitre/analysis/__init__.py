"""Exact odds and mass simulations, both by running the referee's own rules."""
