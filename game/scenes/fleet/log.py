"""Events as lines of the log, and as a short recap."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from game.rules.core.grid import Cell
from game.rules.fleet import events as event
from game.rules.fleet.battle import Salvo
from game.rules.fleet.register import Register
from game.rules.fleet.scenario import Goal, square_name
from game.scenes.fleet import wording
from game.scenes.log import Line, side_run, tinted
from game.ui.canvas import Run
from game.ui.runs import phrase
from game.ui.theme import BAD, BRIGHT, HEADING, SIDE_TEXT
from game.words import times, tr, tr_later, tr_n

_Route = tuple[int, Cell, Cell]
"""A side, and from where to where."""

_SHOTS = {
    "attack": tr_later("{who} fires {weapon} at {whom}: {hits}"),
    "held": tr_later("{who} answers with held {weapon} at {whom}: {hits}"),
    "escort": tr_later("{who}, escorting, fires {weapon} at {whom}: {hits}"),
}
_SALVOS = {"missile": tr_later("a missile salvo"), "torpedo": tr_later("a torpedo salvo")}
_LOCKED_SALVOS = {
    "missile": tr_later("a locked missile salvo"),
    "torpedo": tr_later("a locked torpedo salvo"),
}
_ROUTINE = (
    event.RoundBegan,
    event.Fired,
    event.Damaged,
    event.Moved,
    event.SalvoLanded,
    event.SalvoLost,
)
_WORTH_A_MENTION = (
    event.RoundBegan,
    event.OrderGiven,
    event.SalvoFired,
    event.LockBegan,
    event.LockBroken,
    event.Scattered,
    event.Merged,
    event.Called,
    event.CallLapsed,
    event.Withdrew,
    event.GoalScored,
    event.CentreHeld,
)


class Reporter:
    def __init__(self, register: Register) -> None:
        self._models, self._commanders = register.models, register.commanders

    def lines(self, events: Iterable[event.Event]) -> list[Line]:
        """One for each event, and empty for some. Damage and company on a move add to another's line."""
        lines: list[Line] = []
        for route, group in groupby(events, _route):
            together = list(group)
            if route and len(together) > 1:
                lines += [_moves(route, len(together)), *([] for _ in together[1:])]
                continue
            for one in together:
                if isinstance(one, event.Damaged) and lines:
                    lines[-1] += _damage(one)
                lines.append(
                    self._gunfire(one) or self._missiles(one) or self._manoeuvre(one) or self._fortunes(one)
                )
        return lines

    def recap(self, events: Sequence[event.Event]) -> list[Line]:
        lines = [_moves(route, count) for route, count in Counter(map(_route, events)).items() if route]
        return lines + self._tolls(events) + [line for line in self.lines(filter(_is_news, events)) if line]

    def summary(self, events: Sequence[event.Event]) -> list[Line]:
        """The gravest first: losses, what became of salvos, each unit's damage in sum, and the rest."""
        told = [(one, line) for one, line in zip(events, self.lines(events), strict=True) if line]
        lost = [line for one, line in told if isinstance(one, event.Destroyed)]
        salvos = [line for one, line in told if _ends_salvo(one)]
        rest = [line for one, line in reversed(told) if isinstance(one, _WORTH_A_MENTION)]
        return [*lost, *salvos, *self._tolls(events), *rest]

    def losses(self, events: Sequence[event.Event], side: int) -> Line:
        """In one line, as that side would put it."""
        lost = [one.unit for one in events if isinstance(one, event.Destroyed) and not one.docked]
        line: Line = []
        for own, sentence in (True, tr("Lost: {names}.")), (False, tr("Destroyed: {names}.")):
            if units := [unit for unit in lost if (unit.side == side) == own]:
                counted = Counter(tr(self._models[unit.model].name) for unit in units)
                names = ", ".join(times(name, count) for name, count in counted.items())
                line += [" "] * bool(line) + phrase(sentence, names=(names, SIDE_TEXT[units[0].side]))
        return tinted(line, BRIGHT)

    def _tolls(self, events: Sequence[event.Event]) -> list[Line]:
        lines: list[Line] = []
        blows: dict[int, list[event.Damaged]] = {}
        for one in events:
            if isinstance(one, event.Damaged):
                blows.setdefault(one.unit.id, []).append(one)
        for taken in blows.values():
            if left := taken[-1].life:
                lost = sum(blow.percent for blow in taken)
                sentence = tr("{who} loses {lost}, and has {left}% left")
                lines.append(
                    phrase(sentence, who=self._who(taken[0].unit), lost=(f"{lost}%", BRIGHT), left=left)
                )
        return lines

    def _who(self, unit: event.Contact | Salvo) -> Run:
        return wording.called(self._models[unit.model], unit.craft), SIDE_TEXT[unit.side]

    def _gunfire(self, one: event.Event) -> Line:
        match one:
            case event.Fired(unit, target, slot, occasion, rolls):
                return self._say(
                    tr(_SHOTS[occasion]), unit, target, weapon=wording.weapon(slot), hits=_hits(rolls)
                )
            case event.Destroyed(unit, docked):
                fate = tr("{who} is lost with its carrier") if docked else tr("{who} is destroyed")
                return tinted(self._say(fate, unit), BAD)
            case event.Blasted(unit, cell, _, rolls, cleared):
                deed = tr("{who} clears {square}: {hits}") if cleared else tr("{who} blasts {square}: {hits}")
                return self._say(deed, unit, square=square_name(cell), hits=_hits(rolls))
        return []

    def _missiles(self, one: event.Event) -> Line:
        match one:
            case event.LockBegan(unit, target, _, turns):
                wait = tr_n("{n} turn", "{n} turns", turns)
                return self._say(tr("{who} begins to lock on {whom}: {turns}"), unit, target, turns=wait)
            case event.LockBroken(unit):
                return self._say(tr("{who} loses its lock"), unit)
            case event.SalvoFired(salvo, target):
                kind = tr((_LOCKED_SALVOS if salvo.locked else _SALVOS)[salvo.slot[1]])
                return self._say(tr("{who} launches {salvo} at {whom}"), salvo, target, salvo=kind)
            case event.SalvoChallenged(salvo, unit, _, chance, downed, rolled):
                deed = tr("{who} shoots down {salvo}") if downed else tr("{who} misses {salvo}")
                dice = [] if rolled is None else [_dice([rolled], chance)]
                return self._say(deed, unit, salvo=tr(_SALVOS[salvo.slot[1]])) + dice
            case event.SalvoLanded(salvo, target, rolls):
                deed, kind = tr("{who} reaches {whom} with {salvo}: {hits}"), tr(_SALVOS[salvo.slot[1]])
                return self._say(deed, salvo, target, salvo=kind, hits=_hits(rolls))
            case event.SalvoLost(salvo):
                deed = tr("{who} wastes {salvo}: its target is gone")
                return self._say(deed, salvo, salvo=tr(_SALVOS[salvo.slot[1]]))
        return []

    def _manoeuvre(self, one: event.Event) -> Line:
        match one:
            case event.RoundBegan(number, lead):
                heading = tr("Round {number}.", number=number), HEADING
                return [heading, " ", *phrase(tr("{side} leads"), side=side_run(lead))]
            case event.Moved(unit, to):
                deed = tr("{who} moves from {origin} to {square}")
                return self._say(deed, unit, origin=square_name(unit.cell), square=square_name(to))
            case event.Intercepting(unit):
                return self._say(
                    tr("{who} stands by to intercept in {square}"), unit, square=square_name(unit.cell)
                )
            case event.Escorting(unit, ship):
                return self._say(tr("{who} escorts the salvos of {whom}"), unit, ship)
            case event.Docked(unit, carrier):
                return self._say(tr("{who} docks in {whom}"), unit, carrier)
            case event.Launched(unit, carrier):
                return self._say(tr("{who} launches from {whom}"), unit, carrier)
            case event.Merged(unit, _, scrapped, freed):
                deed = tr("Squadrons merge into {who}: {scrapped} scrapped, {points} freed")
                return self._say(deed, unit, scrapped=scrapped, points=tr_n("{n} point", "{n} points", freed))
            case event.Entered(unit):
                return self._say(tr("{who} arrives in {square}"), unit, square=square_name(unit.cell))
            case event.Withdrew(unit):
                return self._say(tr("{who} withdraws"), unit)
            case event.CentreHeld(side, points):
                return phrase(
                    tr("{side} holds the centre, and scores {points}"), side=side_run(side), points=points
                )
        return []

    def _fortunes(self, one: event.Event) -> Line:
        match one:
            case event.Called(side, cell):
                return phrase(
                    tr("{side} calls a unit to {square}"), side=side_run(side), square=square_name(cell)
                )
            case event.CallLapsed(side, cell):
                deed = tr("The unit that {side} called to {square} has no room, and stays in reserve")
                return phrase(deed, side=side_run(side), square=square_name(cell))
            case event.GoalScored(side, points, before, after):
                deed, square = tr(_deed(before, after)), square_name(after.cell)
                return phrase(deed, side=side_run(side), points=points, square=square)
            case event.OrderGiven(side, name, number):
                commander = self._commanders[name]
                order, who = commander.orders[number], (tr(commander.name), SIDE_TEXT[side])
                deed = tr("{who} orders {order}: {effects}")
                return phrase(deed, who=who, order=(tr(order.name), BRIGHT), effects=wording.effects(order))
            case event.Scattered(unit):
                return self._say(tr("{who} is scattered"), unit)
            case event.Splashed(_, unit):
                return self._say(tr("{who} is caught in the blast"), unit)
            case event.StormStruck(unit):
                return self._say(tr("{who} is struck by the storm"), unit)
        return []

    def _say(
        self, sentence: str, who: event.Contact | Salvo, whom: event.Contact | None = None, **parts: str | int
    ) -> Line:
        return phrase(sentence, who=self._who(who), whom=self._who(whom) if whom else "", **parts)


def _deed(before: Goal, after: Goal) -> str:
    if after.delivered:
        return tr_later("{side} brings its convoy home to {square}, and scores {points}")
    if after.kind == "convoy":
        return tr_later("{side} brings its convoy to {square}, and scores {points}")
    if after.kind == "station":
        return tr_later("{side} holds the station in {square}, and scores {points}")
    if before.side != after.side:
        return tr_later("{side} takes the relay in {square}, and scores {points}")
    return tr_later("{side} scores {points} from the relay in {square}")


def _is_news(one: event.Event) -> bool:
    return one.downed if isinstance(one, event.SalvoChallenged) else not isinstance(one, _ROUTINE)


def _ends_salvo(one: event.Event) -> bool:
    return one.downed if isinstance(one, event.SalvoChallenged) else isinstance(one, event.SalvoLanded)


def _route(one: event.Event) -> _Route | None:
    return (one.unit.side, one.unit.cell, one.to) if isinstance(one, event.Moved) else None


def _moves(route: _Route, units: int) -> Line:
    side, origin, to = route
    sentence = tr("{side} moves {units} from {origin} to {square}")
    count = tr_n("{n} unit", "{n} units", units)
    return phrase(
        sentence, side=side_run(side), units=count, origin=square_name(origin), square=square_name(to)
    )


def _damage(blow: event.Damaged) -> Line:
    points = "" if blow.points is None else f" ({blow.points})"
    harm = f"{blow.percent}%{points}" if blow.percent else tr("a graze")
    return [" ", *phrase(tr("for {damage}"), damage=(harm, BRIGHT))]


def _hits(rolls: event.Rolls) -> str:
    """Rolls are there only when the catalogue is open."""
    hits = tr("{hits} of {rolls} hit", hits=rolls.hits, rolls=rolls.out_of)
    return hits + (_dice(rolls.rolled, rolls.chance.least) if rolls.rolled else "")


def _dice(rolled: Sequence[int], needed: int) -> str:
    return " " + tr("({rolls}; needed {needed})", rolls=", ".join(map(str, rolled)), needed=needed)
