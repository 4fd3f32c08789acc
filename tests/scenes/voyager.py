"""A player of the tiny voyage."""

from msgspec.structs import replace

from game.scenes.session import begin
from game.scenes.voyage.route_scene import RouteScene
from tests.scenes.campaigner import ready


def embark(player, game):
    game.match.seats[2] = "normal"
    begin(player.app, game.match)
    ready(player, RouteScene)
    return player.scene


def stop_of(game, kind):
    return next(at for at, one in enumerate(game.stops) if one.kind == kind)


def rig(game, **passage):
    game.state.progress.passage = replace(game.passage, **passage)


def lie_before(player, game, stop, **passage):
    """Puts the company where it can sail onward to that stop."""
    rig(game, track=tuple(at for at, one in enumerate(game.stops) if stop in one.onward)[:1], **passage)
    player.scene.look_again()
    player.wait()
