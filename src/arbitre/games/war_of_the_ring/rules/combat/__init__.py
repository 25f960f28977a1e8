"""Charges, blows, wounds and courage."""
