"""Events: the facts that a log stores. Each has a `fold` method that applies it to the state."""
