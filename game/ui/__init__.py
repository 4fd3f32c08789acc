"""Widgets, theme, key bindings and text."""
