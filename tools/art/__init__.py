"""Draws everything in assets/. Run it with `python -m tools.art`."""
