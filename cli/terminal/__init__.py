"""Output, questions and progress, for a person at a terminal."""
