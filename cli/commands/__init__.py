"""The commands, a file for each family. `cli.parser.index` lists them."""
