"""What `check` says of one manuscript, and of many."""
