"""Woven and knitted cloth with faults of known place and class."""
