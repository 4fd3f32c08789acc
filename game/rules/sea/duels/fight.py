"""A duel on the chart, from the challenge to the spoils.

For the screens: `duel_view` is what the duel's screen shows, and `faction.reports` are the kept reports.
"""

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.duel.bout import Combatant, Duel, DuelView
from game.rules.duel.commands import DuelCommand
from game.rules.duel.events import DuelEvent
from game.rules.duel.play import open_duel
from game.rules.duel.play import play as play_in_duel
from game.rules.duel.secrecy import events_for, report_of
from game.rules.sea.diplomacy.declarations import invoke_victims_pacts
from game.rules.sea.duels.approach import Approach
from game.rules.sea.duels.sinking import force_to_port
from game.rules.sea.duels.spoils import gain_experience, plunder
from game.rules.sea.events import Beaten, Challenged, Halted, Reported
from game.rules.sea.play import Play
from game.rules.sea.sailing.rigging import card_on, fill_hand, stats_of
from game.rules.sea.sailing.ship import Ship, Stowed
from game.rules.sea.sailing.voyage import sail
from game.rules.sea.war.bombardment import fire_in_support
from game.rules.sea.world import Fight, Report, Spoils, View, World


def duel_view(view: View) -> DuelView | None:
    """The duel that the side is in."""
    return DuelView(view.side, view.world.fight.duel) if view.world.fight else None


def combatant_of(world: World, ship: Ship) -> Combatant:
    """As it would enter a duel. In a view another faction's ship has no cards."""
    stats, captain = stats_of(world.catalogue, ship), ship.captain
    hand = (ship.cards[place] for place in ship.hand)
    return Combatant(
        side=ship.side,
        name=captain.name if captain else ship.name,
        owner="" if ship.side == WILD else world.factions[ship.side].name,
        ship=ship.name if captain else "",
        portrait=captain.bust if captain else ship.kind,
        picture=ship.kind,
        flag=ship.flag,
        livery=ship.side,
        durability=ship.durability,
        full_durability=stats.durability,
        power=stats.power,
        armour=stats.armour,
        cards=tuple(card_on(world, ship, card.kind, card.durability) for card in hand),
        face_up=ship.side == WILD,
    )


def challenge(play: Play, ship: Ship, target: Ship, way: Approach) -> None:
    """An unseen ship in the way stops the approach, and leaves the attack unused."""
    world = play.world
    ship.orders = None
    if stop := sail(play, ship, way.path, len(way.path), wary=False):
        play.tell(ship.side, Halted(ship.id, *stop))
        return
    ship.attacked = True
    invoke_victims_pacts(play, ship.side, target)
    fire_in_support(play, ship, target)
    for side in sorted({target.side, *set(play.witnesses(ship.cell)) & set(play.witnesses(target.cell))}):
        play.tell(side, Challenged(ship.id, target.id))
    duel, events = open_duel(world.armoury, combatant_of(world, ship), combatant_of(world, target))
    world.fight = Fight(ship.id, target.id, duel)
    _relay(play, duel, events)


def play_card(play: Play, command: DuelCommand) -> None:
    fight = play.world.fight
    assert fight
    duel, events = play_in_duel(fight.duel, command)
    _relay(play, duel, events)
    play.world.fight = None if duel.result else replace(fight, duel=duel)
    if duel.result:
        _settle(
            play, [ship for ship in play.world.ships if ship.id in (fight.attacker, fight.defender)], duel
        )


def _relay(play: Play, duel: Duel, events: list[DuelEvent]) -> None:
    for side in duel.sides:
        play.events[side] += events_for(events, side)


def _settle(play: Play, ships: list[Ship], duel: Duel) -> None:
    world, tuning = play.world, play.world.catalogue.tuning.fight
    assert duel.result
    for ship in ships:
        _take_wear(ship, duel)
    winner, loser = sorted(ships, key=lambda ship: duel.result is None or ship.side != duel.result.winner)
    decided = duel.result.winner is not None
    spoils = plunder(world, winner, loser) if decided else Spoils()
    report = Report(world.round, loser.cell, report_of(duel), spoils)
    for ship in ships:
        play.tell(ship.side, Reported(report))
        if ship.side != WILD:
            faction = world.factions[ship.side]
            faction.reports = (*faction.reports, report)[-tuning.reports_kept :]
        gain_experience(play, ship, spoils.experience if decided and ship is winner else tuning.consolation)
    if decided:
        _beat(play, loser, winner)


def _take_wear(ship: Ship, duel: Duel) -> None:
    ship.durability, cards = duel.durability(ship.side), list(ship.cards)
    for place, card in zip(ship.hand, duel.cards_now(ship.side), strict=False):
        if card:
            cards[place] = Stowed(card.kind, card.durability)
    ship.cards = tuple(cards)
    fill_hand(ship)


def _beat(play: Play, ship: Ship, victor: Ship) -> None:
    ship.protection, ship.moves = play.world.catalogue.tuning.fight.turns_sat_out + 1, 0
    ship.orders = ship.orders and replace(ship.orders, halted=True)
    if ship.durability:
        play.show(ship, lambda seen: Beaten(seen.id, seen.protection))
    else:
        force_to_port(play, ship, victor)
