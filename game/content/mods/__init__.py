"""Mods: folders of data, maps and pictures that are laid over the stock ones."""
