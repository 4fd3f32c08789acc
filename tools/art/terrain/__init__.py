"""The ground: blocks to paint with in Tiled, and the surfaces and edges that the game dresses them in."""
