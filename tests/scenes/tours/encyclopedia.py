def stops(player):
    player.press("encyclopedia")
    for book in ("ground", "fleet", "sea", "duel", "voyage"):
        player.press(book)
        yield
        player.press("section 1", "article 1")
        yield
