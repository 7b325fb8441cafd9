"""An actor of Foundry's co2, the second edition of Chroniques Oubliées, as a sheet of the first."""
