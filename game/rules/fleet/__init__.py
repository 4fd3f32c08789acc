"""The battle for orbit: two bought fleets on a small board where many ships share a square."""
