def stops(player):
    player.press("encyclopedia")
    for book in ("ground", "fleet", "sea", "duel"):
        player.press(book)
        yield
        player.press("shelf 1", "article 1")
        yield
