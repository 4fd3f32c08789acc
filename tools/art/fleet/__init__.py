"""Starships, the sky over the ocean world, and what happens in it."""
