"""Parts of screens that several theatres use, each with its own words and pictures."""
