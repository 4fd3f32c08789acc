"""A running game of any theatre: its seats, its record and headless play."""
