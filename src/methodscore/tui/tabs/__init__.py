"""The tabs: each checklist, the findings and the report."""
