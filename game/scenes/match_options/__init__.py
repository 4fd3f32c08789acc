"""Choosing match options before a game, and showing those of a game that has begun."""
