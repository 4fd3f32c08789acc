"""Maps as plain cells and names, which are written as Tiled maps with the stock tilesets."""
