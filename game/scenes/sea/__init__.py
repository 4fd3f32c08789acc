"""The sea chart, its ports, and the duels fought on it."""
