from game.match.ground import SPEC
from game.match.match import Match
from game.rules.ground.commands import Ready, Use
from game.rules.ground.scenario import Link
from game.rules.ground.unit import recruit
from game.scenes.ground.debrief import Debrief
from game.scenes.session import begin
from tests.boards import give, pass_turns
from tests.devices import DATA, field, goal
from tests.scenes.ground import at, settled


def stops(player):
    """A hero on a mark, among devices, with three side goals."""
    devices = {(1, 0): "lever", (3, 2): "gate", (1, 2): "chest", (0, 2): "gun"}
    goals = (goal("use", (1, 2)), goal("win", by_round=2), goal("slay", who="seer"))
    picture = ". . . . . .\n* . . . . X\n. . . . . ."
    party, links = {1: [recruit(DATA, "soldier")]}, (Link((1, 0), (3, 2)),)
    state = field(picture, devices, X="seer", parties=party, side_goals=goals, links=links)
    give(state, Ready())
    pass_turns(state)
    give(state, Use(1, "hail", (0, 1)))
    pass_turns(state)
    begin(player.app, Match(SPEC, state, {}, 1))
    settled(player)
    player.point(at(player, (1, 0)))
    yield
    player.click(at(player, (1, 2)))
    settled(player)
    player.key("e", "e")
    settled(player)
    player.press("menu", "Concede", "Concede")
    player.until_in(Debrief)
    yield
