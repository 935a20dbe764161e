"""Every rule, declared once. Each struct extends the one before, and `Settings` the last."""
