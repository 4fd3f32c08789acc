"""For each theatre, the ways in which `hard` is made to do without a rule."""
