"""Translation, and matching typed words and names."""
