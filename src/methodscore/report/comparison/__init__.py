"""Reviewers compared: on one paper, and over many."""
