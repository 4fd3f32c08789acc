"""Tiled maps, read as ground battles."""
