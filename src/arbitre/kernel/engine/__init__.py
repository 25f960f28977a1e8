"""Runs steps: what they may ask, the loop that answers, and the referee that takes commands."""
