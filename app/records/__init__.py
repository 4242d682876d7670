"""What a run leaves behind: its rows in the database, and its folder."""
