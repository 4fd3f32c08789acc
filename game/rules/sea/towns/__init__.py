"""Towns, their land, and what they make."""
