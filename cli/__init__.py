"""The one parser, and everything that is shown. Decides nothing."""
