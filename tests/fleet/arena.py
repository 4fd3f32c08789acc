"""Small fleet battles, set up from a line of text for each side."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content.fleet.catalogue import load_catalogue
from game.rules.core.refusal import Refused
from game.rules.fleet import theatre
from game.rules.fleet.catalogue import Commander, Order
from game.rules.fleet.combat.integrity import GRAIN, Condition, Integrity
from game.rules.fleet.commands import EndRound, Fire, Shot
from game.rules.fleet.muster import open_battle
from game.rules.fleet.play import Play
from game.rules.fleet.register import register_of
from game.rules.fleet.scenario import Goal, Scenario
from game.rules.fleet.unit import Unit

CATALOGUE = load_catalogue(Path(__file__).parent.parent / "data")
TERRAIN = {".": "space", "~": "nebula", "#": "asteroids", "d": "debris", "o": "gravity_well"}
OPEN_SPACE = "...... ...... ...... ...... ...... ......"
HEAVY, LASER, ION, MISSILE, TORPEDO = (
    (1, kind) for kind in ("heavy_laser", "laser", "ion", "missile", "torpedo")
)
FLAK, HEAVY_FLAK = (2, "laser"), (2, "heavy_laser")


def square(name):
    return ord(name[0]) - ord("A"), int(name[1:]) - 1


def scenario(board=OPEN_SPACE, **terms):
    terrain = tuple(tuple(TERRAIN[mark] for mark in row) for row in board.split())
    return Scenario(
        title="Test", terrain=terrain, **{"round_limit": 20, "credits": 1000, "command_points": 20} | terms
    )


def relay(name, side=None):
    return Goal(kind="relay", cell=square(name), percent=2, side=side)


def station(name):
    return Goal(kind="station", cell=square(name), percent=5)


def convoy(name, side, *route):
    return Goal(kind="convoy", cell=square(name), percent=3, side=side, route=tuple(map(square, route)))


def tuned(chance=None, **changes):
    """The test catalogue with other tuning. With a `chance`, every roll has that one."""
    tuning = replace(CATALOGUE.tuning, **changes)
    if chance is not None:
        tuning = replace(tuning, fire=replace(tuning.fire, least_chance=chance, most_chance=chance))
    return replace(CATALOGUE, tuning=tuning)


def retuned(catalogue, dice):
    """Each sealed number drawn afresh within its rating, often at one of its ends."""
    known = frozenset(catalogue.models)

    def draw(figure):
        return dice.pick([figure.least, figure.most, dice.roll(figure.least, figure.most)])

    models = {}
    for name, listing in register_of(catalogue, True, known).models.items():
        model = catalogue.models[name]
        models[name] = replace(
            model,
            shields=draw(listing.shields),
            hull=draw(listing.hull),
            agility=draw(listing.agility),
            weapons=tuple(
                replace(one, damage=draw(listing.weapon(one.slot).damage)) for one in model.weapons
            ),
        )
    return replace(catalogue, models=models)


SURE = tuned(chance=100)
_FIRE = replace(
    CATALOGUE.tuning.fire,
    crossfire_chance=15,
    crowding_above=2,
    crowding_chance=10,
    splash_percent=25,
    shaken_chance=20,
)
COMMANDED = replace(
    tuned(fire=_FIRE, scattered_percent=50, scattered_agility=20),
    commanders={
        "bold": Commander(
            name="Bold",
            orders=(
                Order(name="Aim", chance=20),
                Order(name="Run", moves=1),
                Order(name="More", command_points=3),
            ),
        ),
        "wary": Commander(
            name="Wary",
            orders=(Order(name="Duck", agility=10, screening=20), Order(name="Jam", breaks_locks=True)),
        ),
    },
)
"""With crossfire, crowding, splash, scattering and commanders, which the plain test data does without."""


class Arena:
    """Units are "cruiser B3", "x*7 B3", "x*7 in 1" or "frigate reserve", and count from 1 and from 21.

    Without them, the battle is at its very start.
    """

    def __init__(self, first="", second="", catalogue=SURE, sealed=True, seed=1, **terms):
        self.state = open_battle(catalogue, scenario(**terms), {1: "blue", 2: "blue"}, seed, sealed)
        self.battle, self.seen = self.state.battle, {}
        if first:
            self.battle.stage = "turn"
            for side, text, start in ((1, first, 1), (2, second, 21)):
                for number, words in enumerate(text.split(","), start):
                    self._add(number, side, *words.split())

    def _add(self, number, side, what, where, carrier=None):
        model, _, count = what.partition("*")
        craft = int(count or 1)
        condition = Condition(craft, 100 if self.state.catalogue.models[model].shields else 0, 100)
        unit = Unit(id=number, side=side, model=model, formed=craft, condition=condition)
        if carrier:
            unit.station, unit.carrier, unit.cell = "hangar", int(carrier), self[int(carrier)].cell
        elif where != "reserve":
            unit.station, unit.cell = "board", square(where)
        self.battle.units.append(unit)

    def __getitem__(self, unit):
        return self.battle.unit(unit)

    def view(self, side=None):
        return theatre.view(self.state, side or self.battle.turn)

    def give(self, *commands):
        """Returns what the side that gave the last command saw of it."""
        for command in commands:
            side = self.battle.turn
            self.seen = theatre.apply(self.state, command)
        return self.seen[side]

    def refusal(self, command):
        with pytest.raises(Refused) as refused:
            theatre.apply(self.state, command)
        return refused.value.refusal.code

    def forecast(self, command):
        return theatre.forecast(self.view(), command)

    def finish_round(self):
        """Everyone passes. Returns what side 1 saw."""
        events, number = [], self.battle.round
        while self.battle.round == number and not self.battle.outcome:
            self.give(EndRound())
            events += self.seen[1]
        return events

    def next_turn_of(self, side):
        """Passes until it is that side's turn in the next round."""
        self.finish_round()
        if self.battle.turn != side:
            self.give(EndRound())

    def points(self, unit):
        """Shields and hull of its leading craft."""
        integrity = Play(self.state).integrity(self[unit])
        return integrity.shields / GRAIN, integrity.hull / GRAIN

    def wound(self, unit, shields, hull):
        Play(self.state).set_integrity(self[unit], Integrity(self[unit].craft, shields * GRAIN, hull * GRAIN))


def fire(unit, target, *slots, lock=False):
    return Fire(tuple(Shot(unit, slot, target, lock) for slot in slots))


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
