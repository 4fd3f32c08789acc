"""An assault, fought one hit point at a time."""

from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.sea.contest.standing import offend
from game.rules.sea.diplomacy.declarations import invoke_victims_pacts
from game.rules.sea.events import Assaulted, UnitSnapshot
from game.rules.sea.play import Play
from game.rules.sea.war.assault_odds import assault_odds
from game.rules.sea.war.bombardment import Volley, fire_in_support
from game.rules.sea.war.kills import kill
from game.rules.sea.war.marching import advance
from game.rules.sea.war.troop import Troop


def assault(play: Play, troop: Troop, cell: Cell) -> None:
    world = play.world
    odds = assault_odds(world, troop, cell)
    assert odds
    defender, volley = odds.defender, Volley(play, odds.threshold)
    troop.attacked = True
    offend(play, troop.side, cell)
    fire_in_support(play, troop, defender)
    while troop.health and defender.health:
        (defender if volley.roll() else troop).health -= 1
    for side in play.witnesses(cell):
        told = Assaulted(play.glimpse(side, troop), UnitSnapshot.of(defender), volley.hits)
        known = play.knows_odds(side, troop, cell)
        play.tell(side, replace(told, dice=volley.dice, needed=volley.needed) if known else told)
    invoke_victims_pacts(play, troop.side, defender)
    if not troop.health:
        kill(play, troop, defender)
        return
    kill(play, defender, troop)
    if world.troops_at(cell):
        troop.moves -= 1
    else:
        advance(play, troop, cell)
