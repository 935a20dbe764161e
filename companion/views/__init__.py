"""Turns the state of a party into the data and the sentences that screens show."""
