"""What a side has seen since its last turn, a line for each matter, with the place where it happened."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.rules.core.grid import Cell
from game.rules.sea import events as ev
from game.rules.sea.contest.events import PortJoined, PortLeft
from game.rules.sea.world import World
from game.scenes.log import Line
from game.scenes.sea import wording
from game.scenes.sea.logbook.log import Log, headline
from game.ui.theme import BAD, GLEAM, QUIET
from game.words import signed, tr, tr_n

_AT_HOME = (ev.Produced, ev.Built, ev.Grew)
_TOLD_OTHERWISE = (ev.Bombarded, ev.Traded, ev.Challenged, ev.Halted, ev.Stopped, ev.Stalled)
"""They are summed up, or stand among what awaits orders."""
_HEADLINES = (PortJoined, PortLeft, ev.TownTaken, ev.FactionOut)


class News(NamedTuple):
    line: Line
    cell: Cell | None
    event: ev.Event


def since_last_turn(side: int, events: Sequence[ev.Event]) -> list[ev.Event]:
    """From the end of the side's turn before this one."""
    turns = [(at, event.side) for at, event in enumerate(events) if isinstance(event, ev.TurnBegan)]
    if turns and turns[-1][1] == side:
        turns.pop()
    others = list(takewhile(lambda turn: turn[1] != side, reversed(turns)))
    return list(events[others[-1][0] :]) if others else []


def news_of(log: Log, world: World, events: Sequence[ev.Event]) -> list[News]:
    """Of events that the log has had. Changes of owner come first, and the side's own business last."""
    told = (event for event in events if not isinstance(event, _TOLD_OTHERWISE))
    abroad = [_single(log.reports(event)[:1], world, event) for event in told]
    at_home = [_single([log.routine(event)], world, event) for event in events if isinstance(event, _AT_HOME)]
    matters = (
        *_salvos(log, events),
        *abroad,
        *_sightings(log, world, events),
        *at_home,
        *_trade(log, events),
    )
    ranked = sorted(matters, key=lambda matter: not isinstance(matter.event, _HEADLINES))
    return list(_counted(matter for matter in ranked if matter.line))


def place_of(world: World, event: object) -> Cell | None:
    """By the names that events give to their fields, so that a new kind has its place too."""
    # Given the union of all events, mypy takes two minutes over this `getattr`.
    for part in ("cut", "contract", "news"):
        event = getattr(event, part, event)
    if cell := getattr(event, "cell", None):
        return cell[0], cell[1]
    for name in ("report", "defender", "town", "ship", "troop", "unit", "captive"):
        subject = getattr(event, name, None)
        if isinstance(subject, int):
            subject = world.town(subject) if name == "town" else world.unit(subject)
        if cell := getattr(subject, "cell", None):
            return cell[0], cell[1]
    return None


def _single(lines: list[Line], world: World, event: ev.Event) -> News:
    line = headline(event.report) if isinstance(event, ev.Reported) else next(iter(lines), [])
    return News(line, place_of(world, event), event)


def _counted(matters: Iterable[News]) -> Iterator[News]:
    """The same words about the same place are said once, with their number. Each duel has its own line."""
    alike = defaultdict[object, list[News]](list)
    for number, matter in enumerate(matters):
        alike[number if isinstance(matter.event, ev.Reported) else (*matter.line, matter.cell)].append(matter)
    for first, *more in alike.values():
        yield first._replace(line=[*first.line, f" ×{len(more) + 1}"]) if more else first


def _salvos(log: Log, events: Sequence[ev.Event]) -> Iterator[News]:
    """One line for each cell that was shelled."""
    names, at_cell = log.names, defaultdict[Cell, list[ev.Bombarded]](list)
    for event in events:
        if isinstance(event, ev.Bombarded) and not event.support:
            at_cell[event.cell].append(event)
    for cell, salvos in at_cell.items():
        town, victim = names.world.town_at(cell), next((one.victim for one in salvos if one.victim), None)
        target = names.town(town.id) if town else names.piece(victim) if victim else tr("the works on a cell")
        damage, ruins = sum(one.damage for one in salvos), [ruin for one in salvos for ruin in one.destroyed]
        harm = [tr("{amount} damage", amount=damage)] if damage else []
        harm += [tr("{ruins} lost", ruins=wording.ruins(names.world.catalogue, ruins))] if ruins else []
        result = (", ".join(harm), BAD) if harm else (tr("no harm done"), QUIET)
        fired = tr_n("{n} salvo", "{n} salvos", len(salvos))
        line = names.tell(tr("{salvos} at {target}: {result}"), salvos=fired, target=target, result=result)
        yield News(line, cell, salvos[-1])


def _sightings(log: Log, world: World, events: Sequence[ev.Event]) -> Iterator[News]:
    sailed = {event.ship.id: event for event in events if isinstance(event, ev.Sailed)}
    by_side = defaultdict[int, list[ev.Sailed]](list)
    for event in sailed.values():
        if event.ship.is_enemy_of(log.side):
            by_side[event.ship.side].append(event)
    for side, (first, *others) in by_side.items():
        if others:
            ships = tr_n("{n} ship", "{n} ships", len(others) + 1)
            line = log.names.tell(tr("{ships} of {side} were seen on the move"), ships=ships, side=side)
        else:
            line = log.names.tell(tr("{ship} was seen on the move"), ship=first.ship.id)
        yield News(line, first.path[-1], first)
    marched = {event.troop.id: event for event in events if isinstance(event, ev.Marched)}
    if foes := [event for event in marched.values() if world.at_war(log.side, event.troop.side)]:
        words = tr_n("{n} enemy troop seen on the march", "{n} enemy troops seen on the march", len(foes))
        yield News([(words, BAD)], foes[-1].path[-1], foes[-1])


def _trade(log: Log, events: Sequence[ev.Event]) -> Iterator[News]:
    calls = defaultdict[tuple[int, int], list[ev.Traded]](list)
    for event in events:
        if isinstance(event, ev.Traded):
            calls[event.ship, event.town].append(event)
    for (ship, town), deals in calls.items():
        net = tr("{amount} gold", amount=signed(sum(deal.gold for deal in deals))), GLEAM
        line = log.names.tell(tr("{ship} trades in {town}: {net}"), ship=ship, town=town, net=net)
        yield News(line, place_of(log.names.world, deals[-1]), deals[-1])
