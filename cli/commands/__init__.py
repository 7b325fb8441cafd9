"""The commands, a file for each family. They import little, so that `--help` stays quick."""
