"""The land of ice."""
