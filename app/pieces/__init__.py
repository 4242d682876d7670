"""Piece work: garments that are inspected one at a time, in one view or several."""
