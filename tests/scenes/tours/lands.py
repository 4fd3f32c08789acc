from msgspec.structs import replace

from game.content.ground.catalogue import load_catalogue
from game.match.ground import SPEC
from game.match.match import Match
from game.rules.ground.terrain.field import Obstacle, Plot
from game.scenes.session import begin
from tests.boards import board
from tests.scenes.ground import at


def stops(player):
    yield from _ice(player)
    yield from _starship(player)


def _ice(player):
    """A shove that slides into lava, in snow, on a rotated field."""
    plots = {(x, 0): Plot("glaze", 0) for x in (2, 3)} | {(4, 0): Plot("lava", 0)}
    _land(player, "A X . . . .\n. . . . . Y", plots, A="knight", X="raider", land="ice", weather="snow")
    player.press("rotate_left")
    player.until(lambda: not player.scene.busy)
    player.press("bash")
    player.point(at(player, (1, 0)))
    yield


def _starship(player):
    """A shot at a hull port that is too weak to break it, beside a door."""
    plots = {
        (3, 0): Plot("breach", 0, Obstacle("hull_port", 12)),
        (3, 1): Plot("deck", 0, Obstacle("door", 20)),
    }
    _land(player, "A . . . . .\n. . . . . Y", plots, A="ranger", land="starship", time_of_day="night")
    player.point(at(player, (3, 0)))
    yield


def _land(player, picture, plots, **settings):
    state = board(picture, catalogue=load_catalogue(), Y=("raider", "leader"), **settings)
    battle = state.battle
    for cell, plot in plots.items():
        battle.field = battle.field.with_plot(cell, plot)
    battle.scenario = replace(battle.scenario, field=battle.field)
    player.app.back_to_title()
    begin(player.app, Match(SPEC, state, {}, 1))
    player.wait(30)
