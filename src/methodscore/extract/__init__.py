"""The rules that turn a manuscript into an analysis."""
