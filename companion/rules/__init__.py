"""What a table can agree on, and the arithmetic that follows from it."""
