"""Manuscripts: one model, and a reader for each format."""
