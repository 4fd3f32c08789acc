"""The screens of the gauntlet. Its duels are fought at the duel's own table."""
