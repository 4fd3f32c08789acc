"""Icons for spells, bombs, items, actions and gear."""
