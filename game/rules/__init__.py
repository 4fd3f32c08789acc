"""The whole game as pure logic: no screen, files, clock or global randomness."""
