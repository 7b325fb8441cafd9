"""Rules that a table writes as data, and the one runtime that plays them in any game.

`book` is their shape and `in_force` finds them in a state. `bodies` runs them, when `calls` or `timers`
ask, or when `settling` meets their occasion. `shared` hands all of it to the engine.
"""
