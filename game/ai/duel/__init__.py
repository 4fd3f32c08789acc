"""Computer duellists, for quick duels, the sea's captains and Auto attack."""
