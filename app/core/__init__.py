"""Shared types and utilities that depend on no other package."""
