"""The lands other than the green island, each with its surfaces, blocks and props."""
