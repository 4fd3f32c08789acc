"""The sea chart: its tileset, scenery, towns and clouds."""
