"""What characters and stashes hold: things that are counted, wielded and worn, and how they change hands."""
