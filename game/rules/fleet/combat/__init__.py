"""Guns and salvos: their targets, their odds and the damage that they do."""
