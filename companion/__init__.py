"""President Companion: phones keep the score while friends play with real cards."""
