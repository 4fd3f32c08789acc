"""Traits: what data says that a unit is, or does by itself."""
