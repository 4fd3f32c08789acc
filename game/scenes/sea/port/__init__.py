"""The port screen, with a tab for each thing that a ship can do there."""
