"""A dealt game against bots. The referee is its only judge."""
