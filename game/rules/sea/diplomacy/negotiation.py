"""Offers and their answers, and the payment of a price."""

from msgspec.structs import replace

from game.rules.sea.chart import steps
from game.rules.sea.commands import Answer, DeclareWar, DiplomacyCommand, Propose, Renounce
from game.rules.sea.diplomacy.declarations import declare_war, end_treaty, end_war
from game.rules.sea.diplomacy.record import record_deed
from game.rules.sea.diplomacy.treaty import Price, Treaty, Truce
from game.rules.sea.events import Answered, Offered
from game.rules.sea.play import Play
from game.rules.sea.towns.town import Town
from game.rules.sea.war.capture import hand_over

_GOLD_PER_GIFT = 5
"""So many favours' worth of gold count as one gift."""


def negotiate(play: Play, side: int, command: DiplomacyCommand) -> None:
    match command:
        case DeclareWar(side=rival):
            declare_war(play, side, rival)
        case Propose(treaty=treaty):
            _propose(play, side, treaty)
        case Answer(accept=accept):
            _answer(play, side, accept)
        case Renounce(treaty=treaty):
            record_deed(play.world, "treaty_renounced", side, treaty.other(side))
            end_treaty(play, treaty, "renounced")


def _propose(play: Play, side: int, treaty: Treaty) -> None:
    world, rival, price = play.world, treaty.other(side), treaty.price
    world.offer = treaty
    world.factions[side].asked += (rival,)
    if price and price.payer == side and price.town is not None and (town := world.town(price.town)):
        # Nobody is asked to take a town unseen.
        play.events[rival] += play.look(rival, [(town.cell, 0)])
    for party in treaty.sides:
        play.tell(party, Offered(side, treaty))


def _answer(play: Play, side: int, accept: bool) -> None:
    world, treaty = play.world, play.world.offer
    assert treaty
    world.offer = None
    for told in play.events if accept else treaty.sides:
        # Others learn of a peace, but not of its price.
        play.tell(
            told, Answered(side, treaty if told in treaty.sides else replace(treaty, price=None), accept)
        )
    if treaty.kind == "tribute":
        _remember_tribute(play, side, treaty, accept)
    if not accept:
        return
    if treaty.kind in ("pact", "deal"):
        world.treaties += (treaty,)
        return
    end_war(world, treaty.sides)
    until = world.round + world.catalogue.tuning.diplomacy.truce_rounds
    others = (truce for truce in world.truces if truce.sides != treaty.sides)
    world.truces = (*others, Truce(treaty.sides, until, treaty.price))
    if treaty.price:
        _pay(play, treaty.price, treaty.other(treaty.price.payer))


def _remember_tribute(play: Play, side: int, treaty: Treaty, accept: bool) -> None:
    world, price, proposer = play.world, treaty.price, treaty.other(side)
    assert price
    tuning = world.catalogue.tuning.diplomacy
    if price.payer == side:
        record_deed(world, "demand_made", proposer, side)
        record_deed(world, "demand_refused", side, proposer, not accept)
    elif accept:
        gold = price.gold + tuning.town_price * (price.town is not None)
        record_deed(world, "gift", proposer, side, gold // (_GOLD_PER_GIFT * tuning.gold_per_favour))


def _pay(play: Play, price: Price, payee: int) -> None:
    world = play.world
    world.factions[price.payer].gold -= price.gold
    world.factions[payee].gold += price.gold
    if price.town is not None and (town := world.town(price.town)):
        _withdraw(play, town)
        hand_over(play, town, payee)


def _withdraw(play: Play, town: Town) -> None:
    """Its troops go to their side's nearest town, and the ships in its port to the nearest port."""
    world = play.world
    assert town.side
    homes = [one for one in world.towns_of(town.side) if one.id != town.id]
    homes.sort(key=lambda one: steps(one.cell, town.cell))
    for troop in world.troops_at(town.cell):
        troop.cell, troop.fortified, troop.bound, troop.job = homes[0].cell, False, None, None
    if port := next((one for one in homes if one.port), None):
        for ship in world.ships_at(town.cell):
            if ship.side == town.side:
                world.move_ship(ship, port.cell)
