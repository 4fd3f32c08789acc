"""Builds a game on the chart from a few lines of text, with the tests' own small data."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.content.duel.catalogue import load_catalogue as load_armoury
from game.content.sea.catalogue import load_catalogue
from game.rules.core.contract import Outcome
from game.rules.duel.play import legal_plays
from game.rules.sea import theatre
from game.rules.sea.chart import Chart
from game.rules.sea.commands import Attack, EndTurn
from game.rules.sea.duels.fight import duel_view
from game.rules.sea.opening import open_game
from game.rules.sea.play import Play
from game.rules.sea.scenario import Placement, Scenario, Spawn, TownSite

DATA = Path(__file__).parents[1] / "data" / "sea"

SHIPS = {"s": ("sloop", 1), "f": ("frigate", 1), "S": ("sloop", 2), "F": ("frigate", 2), "t": ("sloop", 3)}
SPAWNS = {"c": ("crab", False), "C": ("crab", True), "m": ("merchant", False)}
GROUND = {"#": "plains", "^": "hills"}
TOWNS = {
    "1": {"side": 1, "capital": True},
    "2": {"side": 2, "capital": True},
    "h": {"side": 1},
    "p": {},
    "e": {"exports": ("spice",), "imports": ("fish",)},
    "i": {"exports": ("fish",), "imports": ("spice",)},
}
"""Besides these, "." is water, "#" plains, "^" hills and "+" safe water."""


@cache
def data():
    return load_catalogue(DATA), load_armoury(DATA)


def scenario_of(picture, **settings):
    rows = picture.split()
    signs = [((x, y), sign) for y, row in enumerate(rows) for x, sign in enumerate(row)]
    terrain = [["plains" if sign in TOWNS else GROUND.get(sign, "sea") for sign in row] for row in rows]
    towns = [
        TownSite(name=sign, cell=cell, citizens=2, **TOWNS[sign]) for cell, sign in signs if sign in TOWNS
    ]
    stated = {
        "title": "Test",
        "chart": Chart.drawn(["plains", "sea", "hills"], terrain),
        "factions": 3 if "t" in picture else 2,
        "objective": "points",
        "capitals": sum(town.capital for town in towns),
        "round_limit": 30,
        "at_war": True,
        "safe": tuple(cell for cell, sign in signs if sign == "+"),
        "towns": tuple(towns),
        "placements": tuple(
            Placement(kind=SHIPS[sign][0], side=SHIPS[sign][1], cell=cell)
            for cell, sign in signs
            if sign in SHIPS
        ),
        "spawns": tuple(
            Spawn(kind=SPAWNS[sign][0], aggressive=SPAWNS[sign][1], cell=cell, every=3)
            for cell, sign in signs
            if sign in SPAWNS
        ),
    }
    return Scenario(**stated | settings)


class Game:
    """Unless it is `foggy`, every faction has explored the whole chart and knows every town."""

    def __init__(self, picture, *, foggy=False, **settings):
        self.state = open_game(*data(), scenario_of(picture, **settings), seed=1)
        self.world = self.state.world
        if not foggy:
            for side in self.world.scenario.sides:
                Play(self.world, self.state.dice).look(side, [((0, 0), 99)])

    def at(self, x, y):
        (ship,) = self.world.ships_at((x, y))
        return ship

    def first(self, side=1):
        return self.world.fleet(side)[0]

    def town(self, name):
        return next(town for town in self.world.towns if town.name == name)

    def gold(self, side=1):
        return self.world.factions[side].gold

    def view(self, side=1):
        return theatre.view(self.state, side)

    def refusal(self, command):
        why = theatre.check(self.view(theatre.pending(self.state).side), command)
        return why and why.code

    def give(self, *commands, heard_by=1):
        return [event for command in commands for event in theatre.apply(self.state, command)[heard_by]]

    def dock(self, ship, name):
        ship.cell = self.town(name).cell
        Play(self.world, self.state.dice).look_round(ship.side)
        return ship

    def alter(self, name, **changes):
        self.world.put_town(replace(self.town(name), **changes))

    def next_round(self, rounds=1, heard_by=1):
        """Ends turns until the side whose turn it is has its turn again."""
        side, events = self.world.turn, []
        for _ in range(rounds):
            events += self.give(EndTurn(), heard_by=heard_by)
            while self.world.turn != side and not self.world.outcome:
                events += self.give(EndTurn(), heard_by=heard_by)
        return events

    def duel(self, ship, target, heard_by=1):
        """Each side plays its cards in order."""
        events = self.give(Attack(ship.id, target.id), heard_by=heard_by)
        while self.world.fight:
            view = duel_view(self.view(theatre.pending(self.state).side))
            events += self.give(legal_plays(view)[0], heard_by=heard_by)
        return events

    @property
    def outcome(self):
        pending = theatre.pending(self.state)
        return pending if isinstance(pending, Outcome) else None


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
