"""Asking for hints, and following them."""

from game.ai.policy import decided


def ask(player):
    """Returns the sentence."""
    player.key("f4")
    player.until(lambda: player.scene.hinted)
    player.wait()
    return player.scene.hinted.sentence


def advised(player):
    """What `normal` would do in the player's seat, from all that the side knows."""
    session = player.app.session
    return decided(session.match.advice(session.match.view(session.side), "normal"))
