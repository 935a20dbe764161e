"""Captions about how a hand went. Each is true, and teases a rank but never a person."""
