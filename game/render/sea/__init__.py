"""Draws the sea chart."""
