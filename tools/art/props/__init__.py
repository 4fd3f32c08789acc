"""Scenery that stands on the ground, and the title picture."""
