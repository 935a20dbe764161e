"""One evening: its state, the events that change it, and the commands that cause them."""
