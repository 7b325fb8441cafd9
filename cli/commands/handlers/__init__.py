"""What the commands of the same file name do, where that takes the rules or the wording. No help page loads it."""
