"""A duel on the chart, from the challenge to the spoils.

For the screens: `duel_view` is what the duel's screen shows, and `faction.reports` are the kept reports.
"""

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.refusal import Refusal, refusal
from game.rules.duel.best_line import best_line, is_foreseeable
from game.rules.duel.bout import Combatant, Duel, DuelView
from game.rules.duel.commands import DuelCommand
from game.rules.duel.events import DuelEvent
from game.rules.duel.memory import shown_after
from game.rules.duel.play import open_duel
from game.rules.duel.play import play as play_in_duel
from game.rules.duel.secrecy import events_for, report_of
from game.rules.sea.contest.victories import note_defeat
from game.rules.sea.diplomacy.declarations import invoke_victims_pacts
from game.rules.sea.diplomacy.record import record_deed
from game.rules.sea.duels.approach import Approach
from game.rules.sea.duels.sinking import force_to_port
from game.rules.sea.duels.spoils import gain_experience, plunder
from game.rules.sea.events import Beaten, Challenged, Halted, Reported
from game.rules.sea.play import Play
from game.rules.sea.sailing.rigging import card_on, fill_hand, stats_of
from game.rules.sea.sailing.ship import Ship, Stowed
from game.rules.sea.sailing.voyage import sail
from game.rules.sea.war.bombardment import fire_in_support
from game.rules.sea.war.defence import supporter
from game.rules.sea.world import Fight, Report, Spoils, View, World


def duel_view(view: View) -> DuelView | None:
    """The duel that the side is in."""
    return DuelView(view.side, view.world.fight.duel, view.world.armoury) if view.world.fight else None


def combatant_of(world: World, ship: Ship, against: int = WILD) -> Combatant:
    """As it would enter a duel against this side. In a view another faction's ship has no cards."""
    stats, captain = stats_of(world.catalogue, ship), ship.captain
    hand = (ship.cards[place] for place in ship.hand)
    face = world.catalogue.captains.get(captain.bust) if captain and ship.side != WILD else None
    habit = world.catalogue.wild[ship.kind].habit if ship.side == WILD else None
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
        order=world.armoury.orders[face.order] if face and face.order else None,
        habit=world.armoury.habits[habit] if habit else None,
        shown=ship.shown.get(against, ()),
    )


def opened(world: World, ship: Ship, target: Ship) -> tuple[Duel, list[DuelEvent]]:
    return open_duel(
        world.armoury, combatant_of(world, ship, target.side), combatant_of(world, target, ship.side)
    )


def foreseen(world: World, ship: Ship, target: Ship) -> Duel | None:
    """How an attack on a creature of habit ends, if it is played as well as it can be."""
    duel, _ = opened(world, ship, target)
    if not is_foreseeable(duel, ship.side) or supporter(world, ship, target):
        return None
    return best_line(duel, ship.side).end


def check_foregone(world: World, ship: Ship, number: int) -> Refusal | None:
    target = world.ship(number)
    end = foreseen(world, ship, target) if target else None
    return None if end and end.standing(ship.side) > 0 else refusal("not_foregone")


def challenge(play: Play, ship: Ship, target: Ship, way: Approach, *, at_once: bool = False) -> None:
    """An unseen ship in the way stops the approach, and leaves the attack unused."""
    world = play.world
    ship.orders = None
    if stop := sail(play, ship, way.path, len(way.path), wary=False):
        play.tell(ship.side, Halted(ship.id, *stop))
        return
    ship.attacked = True
    record_deed(world, "challenged", ship.side, target.side)
    invoke_victims_pacts(play, ship.side, target)
    fire_in_support(play, ship, target)
    for side in sorted({target.side, *set(play.witnesses(ship.cell)) & set(play.witnesses(target.cell))}):
        play.tell(side, Challenged(ship.id, target.id))
    duel, events = opened(world, ship, target)
    if at_once:
        _settle(play, [ship, target], best_line(duel, ship.side).end)
        return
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
        _remember(ship, duel)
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


def _remember(ship: Ship, duel: Duel) -> None:
    foe = duel.other(ship.side)
    if WILD not in duel.sides:
        ship.shown = dict(sorted((ship.shown | {foe: shown_after(duel, ship.side)}).items()))


def _beat(play: Play, ship: Ship, victor: Ship) -> None:
    ship.protection, ship.moves = play.world.catalogue.tuning.fight.turns_sat_out + 1, 0
    ship.orders = ship.orders and replace(ship.orders, halted=True)
    note_defeat(play, ship, victor.side)
    if ship.durability:
        play.show(ship, lambda seen: Beaten(seen.id, seen.protection))
    else:
        force_to_port(play, ship, victor)
