"""From the player's clicks and keys to commands."""
