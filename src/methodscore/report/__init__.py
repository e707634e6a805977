"""View models and rendering."""
