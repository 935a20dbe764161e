"""Runs the Flask app on a network: connections, sockets, Redis, rate limits and addresses."""
