"""What the systems really share, written once. Each system passes its differences in."""
