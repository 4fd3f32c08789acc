"""Computer players for ground battles."""
