"""The ship's log: what a side has seen happen on the chart."""

from collections.abc import Iterable

from game.rules.duel.bout import Combatant
from game.rules.sea import events as ev
from game.rules.sea.fog import is_enemy
from game.rules.sea.world import Report, World
from game.scenes.log import LONG_AGO, Line, Lines
from game.scenes.sea import dispatches, wording
from game.scenes.sea.names import LONGEST_NAME, Names
from game.ui.canvas import Run
from game.ui.theme import BAD, BRIGHT, GLEAM, GOOD, LABEL, SIDE_TEXT
from game.words import counted

_REFITS = {
    "hull": "repairs her hull",
    "card_repaired": "repairs a card",
    "card_bought": "buys a card",
    "card_sold": "sells a card",
    "hand": "changes her three cards",
    "equipment": "equips her captain",
    "skill": "trains her captain",
    "flag": "hoists a new flag",
}


class Log(Lines):
    def __init__(self, side: int, world: World, past: Iterable[ev.Event] = ()) -> None:
        super().__init__()
        self._side, self._names = side, Names(world)
        for event in past:
            self.add(event, world, LONG_AGO)

    def add(self, event: ev.Event, world: World, now: float) -> None:
        self._names.learn(event, world)
        self.write(self._routine(event), now)
        for line in self._reports(event):
            self.write(line, now)

    def recap(self, events: list[ev.Event]) -> list[Line]:
        """The news among events that the log has had, and which enemies were seen on the move."""
        sailed = {event.ship.id: event.ship for event in events if isinstance(event, ev.Sailed)}
        enemies = [number for number, ship in sailed.items() if is_enemy(self._side, ship)]
        seen: list[Line] = [[self._names.unit(number), " was seen on the move"] for number in enemies]
        marchers = {event.troop.id: event.troop for event in events if isinstance(event, ev.Marched)}
        if count := sum(self._names.world.at_war(self._side, troop.side) for troop in marchers.values()):
            seen.append([(counted(count, "enemy troop"), BAD), " seen on the march"])
        return [*seen, *(line for event in events for line in self._reports(event))]

    def _reports(self, event: ev.Event) -> list[Line]:
        return [line] if (line := self._news(event)) else dispatches.news(self._names, event)

    def _routine(self, event: ev.Event) -> Line:
        catalogue = self._names.world.catalogue
        match event:
            case ev.TurnBegan() if event.side == self._side:
                return [(f"Round {event.round}", LABEL)]
            case ev.Taxed():
                return ["Your towns pay ", (f"{event.gold} gold", GLEAM)]
            case ev.Refitted():
                price: Line = [" for ", (f"{abs(event.gold)} gold", GLEAM)] if event.gold else []
                return [self._names.unit(event.ship), f" {_REFITS[event.what]}", *price]
            case ev.Built():
                return [
                    self._names.town(event.town),
                    " builds: ",
                    (catalogue.buildings[event.building].name, BRIGHT),
                ]
            case ev.Appeared():
                return [self._names.unit(event.ship.id), " is launched" if event.ship.side else " appears"]
        return dispatches.routine(self._names, event)

    def _news(self, event: ev.Event) -> Line:
        match event:
            case ev.Traded():
                crates = wording.cargo(self._names.world.catalogue, {event.good: abs(event.crates)})
                deal = f" {'buys' if event.crates > 0 else 'sells'} {crates} in "
                return [
                    self._names.unit(event.ship),
                    deal,
                    self._names.town(event.town),
                    " for ",
                    (f"{abs(event.gold)} gold", GLEAM),
                ]
            case ev.Halted():
                return [self._names.unit(event.ship), f" {wording.HINDRANCES[event.why]}"]
            case ev.Arrived() if town := self._names.world.town_at(event.cell):
                return [self._names.unit(event.ship), " puts in at ", self._names.town(town.id)]
            case ev.TownFound():
                return [("Land ho! ", GOOD), self._names.town(event.town), " is on the chart"]
            case ev.RankGained():
                return [
                    "The captain of ",
                    self._names.unit(event.ship),
                    (" may learn a skill", GOOD),
                    " in any port",
                ]
            case ev.TownTaken():
                return [self._names.town(event.town), " falls to ", self._names.faction(event.side)]
            case ev.FactionOut():
                return [self._names.faction(event.side), (" is out of the game", BAD)]
        return self._fighting(event)

    def _fighting(self, event: ev.Event) -> Line:
        match event:
            case ev.Challenged():
                return [self._names.unit(event.attacker), " attacks ", self._names.unit(event.defender)]
            case ev.Reported():
                taken = wording.spoils(self._names.world.catalogue, event.report.spoils)
                return [*headline(event.report), f" and takes {taken}" if taken else ""]
            case ev.Beaten():
                return [
                    self._names.unit(event.ship),
                    f" is beaten, and protected for {counted(event.protection, 'turn')}",
                ]
            case ev.ForcedToPort():
                port = "port" if event.town is None else self._names.town(event.town)
                return [self._names.unit(event.ship.id), (" is wrecked", BAD), " and towed to ", port]
            case ev.Sank():
                return [self._names.unit(event.ship.id), (" goes down", BAD)]
        return []


def headline(report: Report) -> Line:
    """Who beat whom."""

    def name(combatant: Combatant) -> Run:
        return (combatant.ship or combatant.name)[:LONGEST_NAME], SIDE_TEXT[combatant.side]

    duel = report.duel
    if duel.result is None or (winner := duel.result.winner) is None:
        return [name(duel.attacker), " draws with ", name(duel.defender)]
    loser = duel.other(winner)
    score = f" {duel.rounds_won(winner)}–{duel.rounds_won(loser)}"
    return [name(duel.combatant(winner)), " beats ", name(duel.combatant(loser)), score]
