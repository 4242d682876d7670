"""Positions frames on the roll, and follows defects and coverage from frame to frame."""
