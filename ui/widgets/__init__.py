"""Widgets that know nothing of how an inspection runs."""
