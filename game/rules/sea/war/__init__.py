"""Troops, guns, and the taking of towns."""
