"""The translations, as a `.po` file for each language, and the tools that keep them current."""
