"""The tabs of the Line page."""
