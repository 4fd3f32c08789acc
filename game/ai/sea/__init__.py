"""Computer captains, and the mind of the monsters and neutral ships."""
