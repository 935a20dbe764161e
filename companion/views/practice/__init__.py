"""The practice table as its player sees it: their own cards, and whatever is public."""
