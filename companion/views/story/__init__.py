"""What is worth telling of a night: each player's record, the awards, and the recap."""
