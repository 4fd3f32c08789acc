"""Things to use on a field."""
