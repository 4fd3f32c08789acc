"""The harbour town."""
