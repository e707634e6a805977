"""Finds leakage in three stages: mentions, facts about the study, and verdicts on those facts."""
