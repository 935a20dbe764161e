"""Facts in the past tense. Each knows how it changes the state."""
