"""Scenario and army files."""
