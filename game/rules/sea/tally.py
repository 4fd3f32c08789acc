"""What a faction's game came to, counted from the events that it saw."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from game.rules.core.salvo import chance_of_a_hit
from game.rules.sea.contest.events import ContractFulfilled, Plundered, PortCutOff, PortJoined
from game.rules.sea.events import (
    Assaulted,
    Bombarded,
    Event,
    Fell,
    ForcedToPort,
    Paid,
    RankGained,
    Refitted,
    Reported,
    Sank,
    Taxed,
    TownTaken,
    Traded,
)
from game.rules.sea.world import Report


@dataclass
class Tally:
    trade: int = 0
    """With `refits`, gold earned less gold spent."""
    refits: int = 0
    taxes: int = 0
    plunder: int = 0
    plundered: int = 0
    ranks: int = 0
    ports_taken: int = 0
    wrecked: int = 0
    sunk: int = 0
    duels_won: int = 0
    duels_lost: int = 0
    duels_drawn: int = 0
    damage_dealt: int = 0
    damage_taken: int = 0
    colour_rounds: int = 0
    """Rounds of duels that were decided by colour."""
    colour_won: int = 0
    shots: int = 0
    assaults: int = 0
    troops_lost: int = 0
    hits: int = 0
    """Of the rolls in its own salvos and assaults."""
    expected_hits: Fraction = Fraction(0)


def tally(side: int, events: Iterable[Event]) -> Tally:
    counts = Tally()
    for event in events:
        _count_contest(counts, side, event)
        match event:
            case Traded(gold=gold) | Paid(gold=gold):
                counts.trade += gold
            case Refitted(gold=gold):
                counts.refits += gold
            case Taxed(gold=gold):
                counts.taxes += gold
            case RankGained():
                counts.ranks += 1
            case TownTaken(side=taker) | PortJoined(side=taker):
                counts.ports_taken += taker == side
            case ForcedToPort(ship=ship):
                counts.wrecked += ship.side == side
            case Sank(ship=ship):
                counts.sunk += ship.side == side
            case Bombarded(shooter=shooter, support=False) if shooter and shooter.side == side:
                counts.shots += 1
                _count_luck(counts, event.rolls, event.needed)
            case Assaulted(attacker=attacker) if attacker and attacker.side == side:
                counts.assaults += 1
                _count_luck(counts, event.blows, event.needed)
            case Fell(troop=troop):
                counts.troops_lost += troop.side == side
            case Reported(report=report):
                _count_duel(counts, side, report)
    return counts


def _count_contest(counts: Tally, side: int, event: Event) -> None:
    match event:
        case ContractFulfilled(gold=gold) if event.side == side:
            counts.trade += gold
        case Plundered(gold=gold):
            counts.plunder += gold
        case PortCutOff(gold=gold):
            counts.plundered += gold


def _count_luck(counts: Tally, rolls: tuple[bool, ...], needed: int) -> None:
    """Rolls whose odds were withheld are left out."""
    if not needed:
        return
    counts.hits += sum(rolls)
    counts.expected_hits += len(rolls) * chance_of_a_hit(needed, 1)


def _count_duel(counts: Tally, side: int, report: Report) -> None:
    duel = report.duel
    winner = duel.result.winner if duel.result else None
    if winner is None:
        counts.duels_drawn += 1
    elif winner == side:
        counts.duels_won += 1
        counts.plunder += report.spoils.gold
    else:
        counts.duels_lost += 1
        counts.plundered += report.spoils.gold
    counts.damage_dealt += duel.damage_dealt(side)
    counts.damage_taken += duel.damage_dealt(duel.other(side))
    by_colour = [one.winner for one in duel.rounds if one.layer == "colour"]
    counts.colour_rounds += len(by_colour)
    counts.colour_won += by_colour.count(side)
