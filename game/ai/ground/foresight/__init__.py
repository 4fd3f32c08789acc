"""The `hard` level: the turns of a whole squad are planned together, against the best reply to them."""
