"""Many papers summarised in tables and figures."""
