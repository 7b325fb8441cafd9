"""The sheet, and how a character is made and progresses."""
