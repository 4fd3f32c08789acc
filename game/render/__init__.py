"""Tile maps, camera, picking, sprites and animation."""
