"""The screens from which a faction is run: its towns, its research and its diplomacy."""
