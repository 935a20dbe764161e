"""State, turned into what screens show."""
