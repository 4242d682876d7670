"""Finds defects in one image."""
