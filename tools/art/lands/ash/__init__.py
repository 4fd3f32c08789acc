"""The land of ash and lava."""
