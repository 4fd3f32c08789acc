"""When each rule of a contested chart has its say. On any other chart none does."""

from game.rules.core.contract import WILD
from game.rules.sea.contest.allegiance import admit_ports, post_garrison, weigh_loyalty
from game.rules.sea.contest.contracts import follow_contracts
from game.rules.sea.contest.lanes import lay_lanes
from game.rules.sea.contest.news import spread_news
from game.rules.sea.contest.offers import offer_contract, review_contracts, withdraw_contracts
from game.rules.sea.contest.privateers import run_privateers
from game.rules.sea.contest.raids import cut_lanes, end_idle_raids
from game.rules.sea.goals import judge
from game.rules.sea.play import Play


def open_contest(play: Play) -> None:
    world = play.world
    if not world.scenario.contested:
        return
    for town, site in zip(world.towns, world.scenario.towns, strict=True):
        if town.side is None:
            post_garrison(world, town, site.garrison)
    lay_lanes(world)
    offer_contract(play)


def begin_contest_round(play: Play) -> None:
    if play.world.scenario.contested:
        admit_ports(play)
        withdraw_contracts(play)
        review_contracts(play)
        offer_contract(play)
        spread_news(play)


def begin_contest_turn(play: Play, side: int) -> None:
    """A faction's, before its towns pay."""
    if play.world.scenario.contested:
        end_idle_raids(play.world, side)
        cut_lanes(play, side)
        weigh_loyalty(play, side)


def begin_contest_wild(play: Play) -> None:
    """Garrisons heal, and take no orders."""
    world = play.world
    if not world.scenario.contested:
        return
    for troop in world.army(WILD):
        troop.moves, troop.health = (
            0,
            min(troop.full_health, troop.health + world.catalogue.tuning.war.healing),
        )
    run_privateers(play)


def settle_contest(play: Play) -> None:
    """After every command."""
    if play.world.contracts and not play.world.outcome:
        withdraw_contracts(play)
        follow_contracts(play)
        judge(play)
