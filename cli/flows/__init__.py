"""What every front end calls, with typed requests."""
