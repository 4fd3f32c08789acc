"""The kinds of green country: dunes, fen, heath and autumn woods."""
