"""Computer admirals. They know the ratings, and nothing that is sealed."""
