"""An event-sourced simulator for tabletop role-playing campaigns."""
