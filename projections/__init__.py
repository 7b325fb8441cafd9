"""Folds over events: state, provenance, differences, the players' view. Rolls nothing, writes nothing."""
