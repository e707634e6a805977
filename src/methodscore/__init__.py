"""Score medical-AI manuscripts on METRICS and TRIPOD+AI, and flag data leakage."""

__version__ = "0.1.0"
