"""Events and state in words."""
