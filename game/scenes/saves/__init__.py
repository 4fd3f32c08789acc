"""Saving and loading, and their screens."""
