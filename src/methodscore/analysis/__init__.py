"""What the extractor found, as plain models."""
