"""Thin doors onto the clerk: pages, the JSON API and Socket.IO."""
