"""What each game adds to the command line. `cli.parser.games` lists it."""
