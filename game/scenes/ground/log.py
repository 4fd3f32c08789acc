"""The battle log: every roll beside the number that it needed."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import Rect

from game.rules.ground import events as ev
from game.rules.ground.battle import Battle
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.ground.wording import RESERVES
from game.ui import widgets
from game.ui.canvas import CENTRE, Canvas, Run
from game.ui.controls import Control, Controls
from game.ui.keys import binding_of
from game.ui.theme import ACCENT, BAD, BRIGHT, GOOD, LABEL, OUTLINE, QUIET, SIDE_NAMES, SIDE_TEXT
from game.words import counted

Line = list[Run]

_RECENT_SECONDS, _RECENT_LINES, _ROW = 5.0, 3, 20
_HURT_BY = {"blow": "", "blast": " from the blast", "fall": " from the fall", "slam": " from the impact"}
_DRAINS = {
    "march": "marching on",
    "surrounded": "being surrounded",
    "uphill": "defending uphill",
}


class Log:
    def __init__(self, battle: Battle, past: Iterable[ev.Event] = ()) -> None:
        self.lines: list[Line] = []
        self._times: list[float] = []
        self._battle = battle
        for event in past:
            self.add(event, -_RECENT_SECONDS)

    def add(self, event: ev.Event, now: float) -> None:
        if line := self._deed(event) or self._consequence(event):
            self.lines.append(line)
            self._times.append(now)

    def draw_recent(self, canvas: Canvas, middle: float, now: float) -> None:
        last = zip(self.lines[-_RECENT_LINES:], self._times[-_RECENT_LINES:], strict=True)
        for number, line in enumerate(line for line, time in last if now - time < _RECENT_SECONDS):
            strip = Rect(0, 10 + number * _ROW, canvas.runs_width(line, 13) + 16, _ROW).move_to(
                centerx=middle
            )
            canvas.fill(OUTLINE, strip, 190)
            canvas.runs(line, strip.center, 13, CENTRE)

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


class LogPage(Popup):
    _ROWS = 24

    def __init__(self, app: App, log: Log) -> None:
        super().__init__(app, Controls(arrows=False))
        self._lines = log.lines
        self._back = 0

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(3 * event.y)
        elif binding_of(event) == "log":
            self.app.pop()
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(canvas, (760, 590), "Battle log", "Rolls to hit run from 1 to 100")
        end = len(self._lines) - self._back
        for number, line in enumerate(self._lines[max(0, end - self._ROWS) : end]):
            canvas.runs(line, (inside.left, inside.top + 6 + number * _ROW))
        ends = (("Earlier", "up", 6, end <= self._ROWS), ("Later", "down", -6, self._back == 0))
        for number, (label, key, rows, at_end) in enumerate(ends):
            rect = Rect(inside.left + number * 140, inside.bottom - 34, 130, 34)
            why_not = f"Nothing {label.lower()}." if at_end else ""
            control = Control(label, rect, partial(self._scroll, rows), key, why_not=why_not)
            widgets.button(canvas, self.controls, control, label)
        self.close_button(canvas, inside)

    def _scroll(self, rows: int) -> None:
        self._back = max(0, min(self._back + rows, len(self._lines) - self._ROWS))
