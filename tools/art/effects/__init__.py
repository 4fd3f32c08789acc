"""Animations of fire, magic and missiles, as strips of frames."""
