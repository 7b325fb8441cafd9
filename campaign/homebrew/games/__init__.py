"""The interpreter of games that are written as a file: homebrew, with a few more sections.

`model` is their shape, and `system` makes of one what the engine takes for any game.
"""
