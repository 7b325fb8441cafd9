"""What a sheet holds, how it is typed, and the changes that rules make to it."""
