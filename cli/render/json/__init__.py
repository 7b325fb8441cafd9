"""Events and state as JSON."""
