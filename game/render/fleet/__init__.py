"""Drawing a fleet battle: the sky, the ships and their fire."""
