"""The people of the story campaign."""
