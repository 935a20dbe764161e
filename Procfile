web: python -m companion --no-browser
