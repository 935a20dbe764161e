"""The reports that pages fetch on demand: history, timeline, recap and all-time table."""
