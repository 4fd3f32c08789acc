"""Attacks and spells: their reach, their odds and what they do to a unit."""
