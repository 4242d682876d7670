"""Label assignment and training losses."""
