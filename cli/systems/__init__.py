"""What each game system adds to the command line: one file, named after the system.

It may define `OPTIONS` (for each shared command, the options that it gains), commands of its own, and
`status_lines(view)`.
"""
