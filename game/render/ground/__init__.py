"""Draws a ground battle: the field, what stands on it and what is marked on it."""
