"""The table of keys, and the commands that work in every tab."""
