"""The pictures on weapon cards, and the sea on which duels are fought."""
