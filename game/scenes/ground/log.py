"""The battle log: every roll beside the number that it needed."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.core.grid import Cell
from game.rules.ground import events as ev
from game.rules.ground.battle import Battle
from game.rules.ground.combat.manoeuvres import newcomer
from game.scenes.ground import side_goals, wording
from game.scenes.log import LONG_AGO, Line, Lines, side_run, tinted
from game.ui.canvas import Run
from game.ui.runs import phrase
from game.ui.theme import ACCENT, BAD, BRIGHT, GOOD, LABEL, QUIET, SIDE_TEXT
from game.words import tr, tr_later, tr_n

_HURT_BY = {
    "blast": tr_later("{who} loses {damage} HP from the blast"),
    "fall": tr_later("{who} loses {damage} HP from the fall"),
    "slam": tr_later("{who} loses {damage} HP from the impact"),
}
_DRAINS = {
    "march": tr_later("{who} spends {amount} stamina marching on"),
    "surrounded": tr_later("{who} spends {amount} stamina being surrounded"),
    "uphill": tr_later("{who} spends {amount} stamina defending uphill"),
    "fall": tr_later("{who} loses {amount} stamina in the fall"),
}
_OCCASIONS = {
    "action": "{who} › {whom}",
    "guard": tr_later("{who} on guard › {whom}"),
    "counter": tr_later("{who} counters › {whom}"),
}


class Subject(NamedTuple):
    """What a line is about."""

    units: tuple[int, ...]
    cells: tuple[Cell, ...]


def _subject(event: ev.Event) -> Subject:
    if isinstance(event, ev.AttackMarked | ev.MarkStruck):
        return Subject((), event.attack.cells)
    units = (getattr(event, name, None) for name in ("unit", "target"))
    cell: Cell | None = getattr(event, "cell", None)
    return Subject(tuple(unit for unit in units if unit is not None), (cell,) if cell else ())


class Log(Lines):
    def __init__(self, battle: Battle, past: Iterable[ev.Event] = ()) -> None:
        super().__init__()
        self._battle = battle.copy()
        self._subjects: list[Subject] = []
        self._last: ev.Event | None = None
        """What the last line began with."""
        self._more_guards = 0
        for event in past:
            self.add(event, LONG_AGO)

    def add(self, event: ev.Event, now: float) -> None:
        if isinstance(event, ev.Summoned):
            self._battle.units[event.unit : event.unit + 1] = [newcomer(self._battle, event)]
        if line := self._continued(event):
            self.rewrite(line, now)
        elif (
            line := self._deed(event)
            or self._by_trait(event)
            or self._sign(event)
            or self._consequence(event)
        ):
            self.write(line, now)
            self._subjects.append(_subject(event))
            self._last, self._more_guards = event, 0

    def recent_subjects(self, now: float) -> list[Subject]:
        return [self._subjects[at] for at in self.recent_places(now)]

    def _continued(self, event: ev.Event) -> Line:
        """The last line anew, if the event belongs in it."""
        match self._last, event:
            case ev.StoodGuard(unit=first), ev.StoodGuard():
                self._more_guards += 1
                others = tr_n("{n} other", "{n} others", self._more_guards)
                return self._say(tr("{who} and {others} stand guard"), first, others=others)
            case ev.Hurt() as hurt, ev.Tired(drain="hit") as tired if (
                tired.unit == hurt.unit and tired.stamina
            ):
                return [*self.lines[-1], " · ", tr("−{amount} stamina", amount=tired.amount)]
            case ev.Used(power="") as used, ev.ObstacleHit(broke=False) as hit if hit.cell == used.cell:
                kind = (tr(self._battle.catalogue.obstacles[hit.kind].name), QUIET)
                loss = phrase(tr("{who} loses {damage} HP"), who=kind, damage=(str(hit.amount), BRIGHT))
                return [*self.lines[-1], " · ", *loss]
        return []

    def _who(self, unit: int) -> Run:
        who = self._battle.units[unit]
        return wording.name(who)[:24], SIDE_TEXT[who.side]

    def _say(self, sentence: str, unit: int, **parts: Run | int) -> Line:
        return phrase(sentence, who=self._who(unit), **parts)

    def _means(self, unit: int, power: str) -> str:
        battle = self._battle
        return (
            wording.power_name(battle.catalogue, power)
            if power
            else tr(battle.weapon(battle.units[unit]).name)
        )

    def _deed(self, event: ev.Event) -> Line:
        match event:
            case ev.TurnBegan():
                return [(tr("Round {round}", round=event.round) + ": ", LABEL), side_run(event.side)]
            case ev.Attacked():
                return self._attack(event)
            case ev.Used():
                means = self._means(event.unit, event.power)
                return self._say(tr("{who} uses {means}"), event.unit, means=means)
            case ev.SalvoCalled():
                return self._say(tr("{who} calls a salvo"), event.unit)
            case ev.ShellFired():
                sentence = tr("A shell rolls {roll}, needs {least} or more: {verdict}")
                verdict = (tr("hit"), GOOD) if event.hit else (tr("wide"), BAD)
                return phrase(
                    sentence, roll=(str(event.roll), BRIGHT), least=event.threshold, verdict=verdict
                )
            case ev.StoodGuard():
                return self._say(tr("{who} stands guard"), event.unit)
            case ev.Fled():
                return self._say(tr("{who} flees the field"), event.unit)
            case ev.Captured():
                return self._say(tr("{who} is taken captive"), event.unit)
            case ev.Wavered():
                return phrase(
                    tr("{side} wavers, and will break as its turn begins"), side=side_run(event.side)
                )
            case ev.Broke():
                return phrase(tr("{side} breaks and runs"), side=side_run(event.side))
            case ev.ZoneHeld():
                rounds = tr_n("{n} round", "{n} rounds", event.rounds)
                return phrase(
                    tr("{side} has held the zone for {rounds}"), side=side_run(event.side), rounds=rounds
                )
        return []

    def _by_trait(self, event: ev.Event) -> Line:
        match event:
            case ev.Triggered():
                return self._say(tr("{who}: {trait}"), event.unit, trait=(tr(event.name), ACCENT))
            case ev.Summoned():
                return self._say(tr("{who} summons {whom}"), event.summoner, whom=self._who(event.unit))
            case ev.ActionRegained():
                return self._say(tr("{who} gets an action back"), event.unit)
        return []

    def _sign(self, event: ev.Event) -> Line:
        match event:
            case ev.AttackMarked(attack=attack):
                cells = tr_n("{n} cell", "{n} cells", len(attack.cells))
                if attack.unit is None:
                    means = wording.power_name(self._battle.catalogue, attack.power)
                    return phrase(tr("{means} is coming, on {cells}"), means=(means, ACCENT), cells=cells)
                return self._say(tr("{who} marks {cells}"), attack.unit, cells=cells)
            case ev.HouseFell():
                return tinted(phrase(tr("A house comes down")), ACCENT)
            case ev.MarkStruck(attack=attack):
                means = wording.power_name(self._battle.catalogue, attack.power)
                return phrase(tr("{means} strikes where it was marked"), means=(means, ACCENT))
            case ev.GoalSettled():
                sentence = tr("Side goal done: {goal}") if event.met else tr("Side goal missed: {goal}")
                words = side_goals.task(self._battle.scenario.side_goals[event.goal])
                return tinted(phrase(sentence, goal=words), GOOD if event.met else BAD)
        return []

    def _attack(self, event: ev.Attacked) -> Line:
        line = self._say(tr(_OCCASIONS[event.occasion]), event.unit, whom=self._who(event.target))
        line.append(f" ({self._means(event.unit, event.power)}): " if event.power else ": ")
        sentence = tr("rolls {roll}, needs {most} or less: {verdict}")
        verdict = (tr("hit"), GOOD) if event.hit else (tr("miss"), BAD)
        line += phrase(sentence, roll=(str(event.roll), BRIGHT), most=event.chance, verdict=verdict)
        if event.critical_roll is not None and event.critical_chance:
            sentence = tr("critical roll {roll}, needs {most}: {verdict}")
            verdict = (tr("yes"), ACCENT) if event.critical else (tr("no"), QUIET)
            line += [
                " · ",
                *phrase(sentence, roll=event.critical_roll, most=event.critical_chance, verdict=verdict),
            ]
        return line

    def _consequence(self, event: ev.Event) -> Line:
        catalogue = self._battle.catalogue
        match event:
            case ev.Hurt():
                sentence = tr(_HURT_BY.get(event.cause, "")) or tr("{who} loses {damage} HP")
                return self._say(sentence, event.unit, damage=(str(event.amount), BRIGHT))
            case ev.Died():
                sinkings = {"drowning": tr("{who} drowns"), "engulfed": tr("{who} falls in, and is lost")}
                sentence = sinkings.get(event.cause, tr("{who} is slain"))
                return tinted(self._say(sentence, event.unit), BAD)
            case ev.Restored() if event.amount:
                gain = (wording.reserve(event.what, event.amount), GOOD)
                return self._say(tr("{who} regains {gain}"), event.unit, gain=gain)
            case ev.Tired() if event.stamina == 0:
                return tinted(self._say(tr("{who} is exhausted"), event.unit), BAD)
            case ev.Tired() if event.drain in _DRAINS:
                return self._say(tr(_DRAINS[event.drain]), event.unit, amount=event.amount)
            case ev.Afflicted():
                condition = (tr(catalogue.conditions[event.condition].name), ACCENT)
                return self._say(tr("{who} is {condition}"), event.unit, condition=condition)
            case ev.ObstacleHit() if event.broke:
                kind = catalogue.obstacles[event.kind]
                sentence = tr("{obstacle} explodes") if kind.blast else tr("{obstacle} is destroyed")
                return phrase(sentence, obstacle=(tr(kind.name), QUIET))
        return []
