"""Fleet battles from files: their data, their boards, and the fleets that players keep."""
