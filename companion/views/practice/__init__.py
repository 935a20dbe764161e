"""The practice table, as you see it: your own cards, and what is public."""
