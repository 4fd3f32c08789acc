"""Computer players: a view goes in, a command comes out."""
