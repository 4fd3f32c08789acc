def stops(player):
    player.press("encyclopedia")
    for book in ("ground", "fleet", "sea", "duel"):
        player.press(book)
        yield
        player.press("section 1", "article 1")
        yield
