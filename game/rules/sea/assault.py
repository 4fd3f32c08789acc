"""An assault, fought one hit point at a time."""

from game.rules.core.grid import Cell
from game.rules.sea.assault_odds import assault_odds
from game.rules.sea.bombardment import fire_in_support, hits
from game.rules.sea.diplomacy import invoke_pacts
from game.rules.sea.events import Assaulted, Piece
from game.rules.sea.kills import kill
from game.rules.sea.marching import advance
from game.rules.sea.play import Play
from game.rules.sea.troop import Troop


def assault(play: Play, troop: Troop, cell: Cell) -> None:
    world = play.world
    odds = assault_odds(world, troop, cell)
    assert odds
    defender, blows = odds.defender, []
    troop.attacked = True
    fire_in_support(play, troop, defender)
    while troop.health and defender.health:
        blows.append(hits(play, odds.threshold))
        (defender if blows[-1] else troop).health -= 1
    for side in play.witnesses(cell):
        play.tell(side, Assaulted(play.glimpse(side, troop), Piece.of(defender), tuple(blows)))
    invoke_pacts(play, troop.side, cell)
    if not troop.health:
        kill(play, troop, defender)
        return
    kill(play, defender, troop)
    if world.troops_at(cell):
        troop.moves -= 1
    else:
        advance(play, troop, cell)
