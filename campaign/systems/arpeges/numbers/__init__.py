"""Values, Measures and dice."""
