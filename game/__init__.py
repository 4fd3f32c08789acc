"""Starkeel: a turn-based tactics game about the war for one ocean world."""
