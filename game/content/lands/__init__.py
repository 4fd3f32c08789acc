"""Lands: how the ground of a battle looks and sounds. No rule depends on them."""
