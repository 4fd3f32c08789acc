"""The pictures of the example mod."""
