"""The data for the rules editor, so that the browser needs to know no rule of the game."""
