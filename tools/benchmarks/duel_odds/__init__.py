"""How much skill, order and each rule matter in a duel."""
