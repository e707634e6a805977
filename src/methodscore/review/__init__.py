"""A person's decisions about a manuscript, and work on several such reviews."""
