"""Checklists: their schema, loading, applicability and scoring."""
