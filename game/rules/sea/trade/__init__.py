"""Goods, prices, and what a port does for a ship."""
