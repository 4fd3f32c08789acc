"""Events as lines of the log, and as a short recap."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.rules.fleet import events as event
from game.rules.fleet.battle import Salvo
from game.rules.fleet.register import Register
from game.rules.fleet.scenario import square_name
from game.scenes.fleet import wording
from game.scenes.log import Line
from game.ui.canvas import Run
from game.ui.theme import BAD, BRIGHT, HEADING, SIDE_NAMES, SIDE_TEXT
from game.words import counted

_VERBS = {"attack": " fires ", "held": " answers with held ", "escort": ", escorting, fires "}
_ROUTINE = (
    event.RoundBegan,
    event.Fired,
    event.Damaged,
    event.Moved,
    event.SalvoLanded,
    event.SalvoLost,
)


class Reporter:
    def __init__(self, register: Register) -> None:
        self._models = register.models

    def lines(self, events: Iterable[event.Event]) -> list[Line]:
        """One for each event, and empty for some. Damage is told in the line of the shot that did it."""
        lines: list[Line] = []
        for one in events:
            if isinstance(one, event.Damaged) and lines:
                points = "" if one.points is None else f" ({one.points})"
                lines[-1] += [" for ", (f"{one.percent}%{points}" if one.percent else "a graze", BRIGHT)]
            lines.append(self._fighting(one) or self._manoeuvre(one))
        return lines

    def recap(self, events: Sequence[event.Event]) -> list[Line]:
        moves = Counter((e.unit.side, e.unit.cell, e.to) for e in events if isinstance(e, event.Moved))
        lines: list[Line] = [
            [_side(side), f" moves {counted(count, 'unit')} from {square_name(origin)} to {square_name(to)}"]
            for (side, origin, to), count in moves.items()
        ]
        blows: dict[int, list[event.Damaged]] = {}
        for one in events:
            if isinstance(one, event.Damaged):
                blows.setdefault(one.unit.id, []).append(one)
        for taken in blows.values():
            if left := taken[-1].life:
                lost = sum(blow.percent for blow in taken)
                lines.append(
                    [self._who(taken[0].unit), " loses ", (f"{lost}%", BRIGHT), f", and has {left}% left"]
                )
        return lines + [line for line in self.lines(filter(_is_news, events)) if line]

    def _who(self, unit: event.Contact | Salvo) -> Run:
        return wording.called(self._models[unit.model], unit.craft), SIDE_TEXT[unit.side]

    def _fighting(self, one: event.Event) -> Line:
        who = self._who
        match one:
            case event.Fired(unit, target, slot, occasion, rolls):
                return [who(unit), f"{_VERBS[occasion]}{wording.weapon(slot)} at ", who(target), _hits(rolls)]
            case event.Destroyed(unit, docked):
                return [who(unit), (" is lost with its carrier" if docked else " is destroyed", BAD)]
            case event.Blasted(unit, cell, _, rolls, cleared):
                return [who(unit), f" {'clears' if cleared else 'blasts'} {square_name(cell)}", _hits(rolls)]
            case event.LockBegan(unit, target, _, turns):
                return [who(unit), " begins to lock on ", who(target), f": {counted(turns, 'turn')}"]
            case event.LockBroken(unit):
                return [who(unit), " loses its lock"]
            case event.SalvoFired(salvo, target):
                return [
                    who(salvo),
                    f" launches a {'locked ' * salvo.locked}{salvo.slot[1]} salvo at ",
                    who(target),
                ]
            case event.SalvoChallenged(salvo, unit, _, chance, downed, rolled):
                dice = "" if rolled is None else f" ({rolled}; needed {chance})"
                return [who(unit), f" {'shoots down' if downed else 'misses'} a {salvo.slot[1]} salvo{dice}"]
            case event.SalvoLanded(salvo, target, rolls):
                return [f"A {salvo.slot[1]} salvo from ", who(salvo), " reaches ", who(target), _hits(rolls)]
            case event.SalvoLost(salvo):
                return [f"A {salvo.slot[1]} salvo from ", who(salvo), " finds its target gone"]
        return []

    def _manoeuvre(self, one: event.Event) -> Line:
        who = self._who
        match one:
            case event.RoundBegan(number, lead):
                return [(f"Round {number}. ", HEADING), _side(lead), " leads"]
            case event.Moved(unit, to):
                return [who(unit), f" moves from {square_name(unit.cell)} to {square_name(to)}"]
            case event.Intercepting(unit):
                return [who(unit), f" stands by to intercept in {square_name(unit.cell)}"]
            case event.Escorting(unit, ship):
                return [who(unit), " escorts the salvos of ", who(ship)]
            case event.Docked(unit, carrier):
                return [who(unit), " docks in ", who(carrier)]
            case event.Launched(unit, carrier):
                return [who(unit), " launches from ", who(carrier)]
            case event.Merged(unit, _, scrapped, freed):
                return [
                    "Squadrons merge into ",
                    who(unit),
                    f": {scrapped} scrapped, {counted(freed, 'point')} freed",
                ]
            case event.Entered(unit):
                return [who(unit), f" arrives in {square_name(unit.cell)}"]
            case event.Withdrew(unit):
                return [who(unit), " withdraws"]
            case event.CentreHeld(side, points):
                return [_side(side), f" holds the centre, and scores {points}"]
        return []


def _is_news(one: event.Event) -> bool:
    return one.downed if isinstance(one, event.SalvoChallenged) else not isinstance(one, _ROUTINE)


def _side(side: int) -> Run:
    return SIDE_NAMES[side], SIDE_TEXT[side]


def _hits(rolls: event.Rolls) -> str:
    """Rolls are there only when the catalogue is open."""
    dice = f" ({', '.join(map(str, rolls.rolled))}; needed {rolls.chance.least})" if rolls.rolled else ""
    return f": {rolls.hits} of {rolls.out_of} hit{dice}"
