"""Checks on a study's own split table, and simulations of leakage."""
