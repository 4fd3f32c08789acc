"""Computer captains, and the policy of the monsters and neutral ships."""
