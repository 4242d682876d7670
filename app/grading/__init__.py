"""Grading of rolls and pieces."""
