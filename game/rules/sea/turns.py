"""The order of play: each faction in turn, then the wild side, and then a new round."""

from game.rules.core.contract import WILD
from game.rules.sea.contest.rounds import (
    begin_contest_round,
    begin_contest_turn,
    begin_contest_wild,
    settle_contest,
)
from game.rules.sea.diplomacy.declarations import end_truces_due, pay_for_deals
from game.rules.sea.diplomacy.record import forget_old_deeds
from game.rules.sea.events import TurnBegan
from game.rules.sea.goals import announce_standings, contenders, judge, judge_on_points
from game.rules.sea.launch import new_cards, spawn_those_due
from game.rules.sea.play import Play
from game.rules.sea.sailing.voyage import carry_on
from game.rules.sea.towns.economy import run_towns
from game.rules.sea.towns.supply import reckon_supplies
from game.rules.sea.trade.market import expected
from game.rules.sea.war.army import heal_and_work, march_as_ordered
from game.rules.sea.war.capture import hand_over
from game.rules.sea.war.kills import kill, strike_off


def end_turn(play: Play) -> None:
    world = play.world
    if world.turn == WILD:
        if world.round >= world.scenario.round_limit:
            judge_on_points(play)
            return
        _begin_round(play)
    world.turn = next((side for side in contenders(world) if side > world.turn), WILD)
    _begin_turn(play, world.turn)


def concede(play: Play, side: int) -> None:
    """Its ships are scuttled, its troops disband, and its towns become free ports."""
    world = play.world
    # Passengers go down with their ship, so the list is made afresh.
    while units := world.units_of(side):
        kill(play, units[0], None)
    for town in world.towns_of(side):
        hand_over(play, town, None)
    strike_off(play, side)


def settle(play: Play) -> None:
    """After every command: who has won, whether the turn must pass, and what everybody now sees."""
    world = play.world
    judge(play)
    while not world.outcome and world.factions[world.turn].out:
        end_turn(play)
        judge(play)
    settle_contest(play)
    reckon_supplies(play, sources=play.frontiers_changed)
    for side in world.scenario.sides:
        play.look_round(side)


def _begin_round(play: Play) -> None:
    world = play.world
    world.round += 1
    world.towns = [expected(world.catalogue.tuning.market, town, 1) for town in world.towns]
    forget_old_deeds(world)
    end_truces_due(play)
    begin_contest_round(play)
    announce_standings(world)


def _begin_turn(play: Play, side: int) -> None:
    world = play.world
    play.announce(TurnBegan(side, world.round))
    if side != WILD:
        _run_realm(play, side)
    for unit in world.units_of(side):
        unit.begin_turn(world.catalogue)
    if side == WILD:
        _stir_the_wild(play)
        return
    play.look_round(side)
    judge(play)
    march_as_ordered(play, side)
    for ship in world.fleet(side):
        carry_on(play, ship)


def _run_realm(play: Play, side: int) -> None:
    """What is made now can act in this turn."""
    play.world.factions[side].asked = ()
    begin_contest_turn(play, side)
    reckon_supplies(play)
    # The first side's first turn begins without this, so the others' do too.
    if play.world.round > 1:
        run_towns(play, side)
    pay_for_deals(play, side)
    heal_and_work(play, side)


def _stir_the_wild(play: Play) -> None:
    """The wild has no ports, so it mends by itself. What has just appeared waits a turn."""
    world = play.world
    for ship in world.fleet(WILD):
        whole = world.catalogue.hull(ship.kind).durability
        ship.durability = min(whole, ship.durability + world.catalogue.tuning.wild.mending)
        ship.cards, ship.orders = new_cards(world, ship.kind), None
    spawn_those_due(play)
    begin_contest_wild(play)
