"""The inside of a starship."""
