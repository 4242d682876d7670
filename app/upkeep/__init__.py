"""What keeps a station running with nobody at it."""
