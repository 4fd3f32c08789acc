"""The ship's log: what a side has seen happen on the chart."""

from collections.abc import Iterable

from game.rules.duel.bout import Combatant
from game.rules.sea import events as ev
from game.rules.sea.world import Report, World
from game.scenes.duel.wording import vessel
from game.scenes.log import LONG_AGO, Line, Lines
from game.scenes.sea import wording
from game.scenes.sea.contest import lines as contest_lines
from game.scenes.sea.logbook import war_lines
from game.scenes.sea.logbook.names import LONGEST_NAME, Names
from game.ui.canvas import Run
from game.ui.runs import phrase
from game.ui.theme import BAD, BRIGHT, GOOD, LABEL, SIDE_TEXT
from game.words import tr, tr_later

_REFITS = {
    "hull": tr_later("{ship} repairs her hull"),
    "card_repaired": tr_later("{ship} repairs a card"),
    "card_bought": tr_later("{ship} buys a card"),
    "card_sold": tr_later("{ship} sells a card"),
    "hand": tr_later("{ship} changes her three cards"),
    "equipment": tr_later("{ship} equips her captain"),
    "skill": tr_later("{ship} trains her captain"),
    "flag": tr_later("{ship} hoists a new flag"),
}


_HINDRANCES = {
    "enemy": tr_later("{ship} heaves to: an enemy is in sight"),
    "ship_in_the_way": tr_later("{ship} heaves to: a ship is in the way"),
    "no_way": tr_later("{ship} can find no way on"),
    "port_closed": tr_later("{ship} finds the port closed"),
}


class Log(Lines):
    def __init__(self, side: int, world: World, past: Iterable[ev.Event] = ()) -> None:
        super().__init__()
        self.side, self.names = side, Names(world)
        for event in past:
            self.add(event, world, LONG_AGO)

    def add(self, event: ev.Event, world: World, now: float) -> None:
        self.names.learn(event, world)
        self.write(self.routine(event), now)
        for line in self.reports(event):
            self.write(line, now)

    def reports(self, event: ev.Event) -> list[Line]:
        line = self._news(event) or contest_lines.news(self.names, self.side, event)
        return [line] if line else war_lines.news(self.names, event)

    def routine(self, event: ev.Event) -> Line:
        names = self.names
        match event:
            case ev.TurnBegan() if event.side == self.side:
                return [(tr("Round {round}", round=event.round), LABEL)]
            case ev.Taxed():
                return names.tell(tr("Your towns pay {gold}"), gold=event.gold)
            case ev.Refitted():
                price = names.tell(": {gold}", gold=event.gold) if event.gold else []
                return [*names.tell(tr(_REFITS[event.what]), ship=event.ship), *price]
            case ev.Built():
                built = tr(names.world.catalogue.buildings[event.building].name), BRIGHT
                return names.tell(tr("{town} builds: {building}"), town=event.town, building=built)
            case ev.Appeared():
                sentence = tr("{ship} is launched") if event.ship.side else tr("{ship} appears")
                return names.tell(sentence, ship=event.ship.id)
        return contest_lines.routine(names, event) or war_lines.routine(names, event)

    def _news(self, event: ev.Event) -> Line:
        names = self.names
        match event:
            case ev.Traded():
                crates = wording.cargo(names.world.catalogue, {event.good: abs(event.crates)})
                deal = (
                    tr("{ship} buys {crates} in {town} for {gold}")
                    if event.crates > 0
                    else tr("{ship} sells {crates} in {town} for {gold}")
                )
                return names.tell(deal, ship=event.ship, crates=crates, town=event.town, gold=event.gold)
            case ev.Halted(why="enemy", other=int(enemy)):
                sentence = tr("{enemy} is in sight: {ship} heaves to")
                return names.tell(sentence, enemy=names.unit(enemy), ship=event.ship)
            case ev.Halted():
                return names.tell(tr(_HINDRANCES[event.why]), ship=event.ship)
            case ev.Arrived() if town := names.world.town_at(event.cell):
                return names.tell(tr("{ship} puts in at {town}"), ship=event.ship, town=town.id)
            case ev.TownFound():
                return names.tell(tr("Land ho! {town} is on the chart"), GOOD, town=event.town)
            case ev.RankGained():
                sentence = tr("The captain of {ship} may learn a skill in any port")
                return names.tell(sentence, GOOD, ship=event.ship)
            case ev.TownTaken():
                return names.tell(tr("{town} falls to {side}"), town=event.town, side=event.side)
            case ev.FactionOut():
                return names.tell(tr("{side} is out of the game"), BAD, side=event.side)
        return self._fighting(event)

    def _fighting(self, event: ev.Event) -> Line:
        names = self.names
        match event:
            case ev.Challenged():
                one, other = names.unit(event.attacker), names.unit(event.defender)
                return phrase(tr("{one} attacks {other}"), one=one, other=other)
            case ev.Reported():
                taken = wording.spoils(names.world.catalogue, event.report.spoils)
                spoils = "  ·  " + tr("Spoils: {spoils}", spoils=taken) if taken else ""
                return [*headline(event.report), spoils]
            case ev.Beaten():
                sentence = tr("{ship} is beaten, and protected for {turns}")
                return names.tell(sentence, ship=event.ship, turns=wording.turns(event.protection))
            case ev.ForcedToPort():
                port = tr("a port") if event.town is None else names.town(event.town)
                return names.tell(
                    tr("{ship} is wrecked and towed to {port}"), BAD, ship=event.ship.id, port=port
                )
            case ev.Sank():
                return names.tell(tr("{ship} goes down"), BAD, ship=event.ship.id)
        return []


def headline(report: Report) -> Line:
    """Who beat whom."""

    def name(combatant: Combatant) -> Run:
        return vessel(combatant)[:LONGEST_NAME], SIDE_TEXT[combatant.side]

    duel = report.duel
    if duel.result is None or (winner := duel.result.winner) is None:
        return phrase(tr("{one} draws with {other}"), one=name(duel.attacker), other=name(duel.defender))
    loser = duel.other(winner)
    score = f"{duel.points(winner)}–{duel.points(loser)}"
    victor, beaten = name(duel.combatant(winner)), name(duel.combatant(loser))
    return phrase(tr("{winner} beats {loser} {score}"), winner=victor, loser=beaten, score=score)
