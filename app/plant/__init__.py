"""Signals to the machine, and records for the plant."""
