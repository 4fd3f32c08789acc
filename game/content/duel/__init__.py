"""The data files of duels."""
