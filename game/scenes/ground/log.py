"""The battle log: every roll beside the number that it needed."""

from collections.abc import Iterable

from game.rules.ground import events as ev
from game.rules.ground.battle import Battle
from game.scenes.ground.wording import RESERVES
from game.scenes.log import LONG_AGO, Line, Lines
from game.ui.canvas import Run
from game.ui.theme import ACCENT, BAD, BRIGHT, GOOD, LABEL, QUIET, SIDE_NAMES, SIDE_TEXT
from game.words import counted

_HURT_BY = {
    "blast": " from the blast",
    "fall": " from the fall",
    "slam": " from the impact",
    "condition": " over time",
}
_DRAINS = {
    "march": "marching on",
    "surrounded": "being surrounded",
    "uphill": "defending uphill",
}


class Log(Lines):
    def __init__(self, battle: Battle, past: Iterable[ev.Event] = ()) -> None:
        super().__init__()
        self._battle = battle
        for event in past:
            self.add(event, LONG_AGO)

    def add(self, event: ev.Event, now: float) -> None:
        self.write(self._deed(event) or self._consequence(event), now)

    def _who(self, unit: int) -> Run:
        who = self._battle.units[unit]
        return who.character.name[:24], SIDE_TEXT[who.side]

    def _means(self, unit: int, power: str) -> str:
        battle = self._battle
        return (battle.catalogue.power(power) if power else battle.weapon(battle.units[unit])).name

    def _deed(self, event: ev.Event) -> Line:
        match event:
            case ev.TurnBegan():
                return [(f"Round {event.round}: ", LABEL), (SIDE_NAMES[event.side], SIDE_TEXT[event.side])]
            case ev.Attacked():
                return self._attack(event)
            case ev.Used():
                return [self._who(event.unit), f" uses {self._means(event.unit, event.power)}"]
            case ev.SalvoCalled():
                return [self._who(event.unit), " calls a salvo"]
            case ev.ShellFired():
                verdict = ("hit", GOOD) if event.hit else ("wide", BAD)
                return [
                    "A shell rolls ",
                    (str(event.roll), BRIGHT),
                    f", needs {event.threshold} or more: ",
                    verdict,
                ]
            case ev.StoodGuard():
                return [self._who(event.unit), " stands guard"]
            case ev.Fled():
                return [self._who(event.unit), " flees the field"]
            case ev.ZoneHeld():
                side = (SIDE_NAMES[event.side], SIDE_TEXT[event.side])
                return [side, f" has held the zone for {counted(event.rounds, 'round')}"]
        return []

    def _attack(self, event: ev.Attacked) -> Line:
        verb = {"action": " › ", "guard": " on guard › ", "counter": " counters › "}[event.occasion]
        spell = f" ({self._means(event.unit, event.power)})" if event.power else ""
        line: Line = [self._who(event.unit), verb, self._who(event.target), f"{spell}: rolls "]
        line += [(str(event.roll), BRIGHT), f", needs {event.chance} or less: "]
        line.append(("hit", GOOD) if event.hit else ("miss", BAD))
        if event.critical_roll is not None and event.critical_chance:
            line.append(f" · critical {event.critical_roll}, needs {event.critical_chance}")
            line += [": ", ("yes", ACCENT)] if event.critical else []
        return line

    def _consequence(self, event: ev.Event) -> Line:
        catalogue = self._battle.catalogue
        match event:
            case ev.Hurt():
                return [
                    self._who(event.unit),
                    " loses ",
                    (str(event.amount), BRIGHT),
                    f" HP{_HURT_BY.get(event.cause, '')}",
                ]
            case ev.Died():
                return [self._who(event.unit), (" drowns" if event.cause == "drowning" else " is slain", BAD)]
            case ev.Restored():
                return [self._who(event.unit), " regains ", (f"{event.amount} {RESERVES[event.what]}", GOOD)]
            case ev.Tired() if event.stamina == 0:
                return [self._who(event.unit), " is ", ("exhausted", BAD)]
            case ev.Tired() if event.drain in _DRAINS:
                return [self._who(event.unit), f" spends {event.amount} stamina {_DRAINS[event.drain]}"]
            case ev.Afflicted():
                return [
                    self._who(event.unit),
                    " is ",
                    (catalogue.conditions[event.condition].name.lower(), ACCENT),
                ]
            case ev.ObstacleHit() if event.broke:
                kind = catalogue.obstacles[event.kind]
                return [(kind.name, QUIET), " explodes" if kind.blast else " is destroyed"]
        return []
