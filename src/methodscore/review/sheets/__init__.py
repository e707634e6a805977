"""Score sheets, in whatever layout, into reviews."""
