"""Image processing that needs no model."""
