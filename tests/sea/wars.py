"""A game with armies, whose pieces, numbers and rolls a test can set."""

from msgspec import json
from msgspec.structs import replace

from game.rules.core.refusal import Refused
from game.rules.sea import theatre
from game.rules.sea.launch import launch, muster
from game.rules.sea.play import Play
from game.rules.sea.towns.supply import reckon_supplies
from game.rules.sea.turns import settle
from tests.sea.charts import Game

HIT, MISS = 1023, 0

ISLAND = """
    ..........
    1########2
    ##########
    ..........
"""
"""Side 1's territory reaches to (2, 1) and (1, 2), and side 2's from (7, 1) and (8, 2)."""


class Rolls:
    """Dice that land as they are told, and fail when they are asked for more."""

    def __init__(self, rolls):
        self.left = list(rolls)

    def roll(self, least, most):
        return max(least, min(most, self.left.pop(0)))

    def pick(self, choices):
        return choices[self.roll(0, len(choices) - 1)]


class War(Game):
    def __init__(self, picture=ISLAND, **settings):
        super().__init__(picture, **settings)

    def put(self, kind, side, cell, **changes):
        if kind in self.world.catalogue.troops:
            unit = muster(self.world, side, kind, cell)
        else:
            unit = launch(self.world, side, kind, cell)
        for name, value in ({"moves": self.world.catalogue.unit(kind).speed} | changes).items():
            setattr(unit, name, value)
        self.settle()
        return unit

    def lay(self, cell, *improvements, **marks):
        plot = self.world.land.plot(cell)._replace(improvements=frozenset(improvements), **marks)
        self.world.land = self.world.land.altered({cell: plot})
        self.settle()

    def built(self, cell):
        return set(self.world.land.plot(cell).improvements)

    def alter(self, name, **changes):
        super().alter(name, **changes)
        self.settle()

    def tune(self, table, **numbers):
        catalogue = self.world.catalogue
        changed = replace(getattr(catalogue.tuning, table), **numbers)
        self.world.catalogue = replace(catalogue, tuning=replace(catalogue.tuning, **{table: changed}))

    def settle(self):
        play = Play(self.world, self.state.dice)
        reckon_supplies(play)
        settle(play)

    def roll(self, command, *rolls, heard_by=1):
        """Gives the command, which must take exactly these rolls."""
        dice, self.state.dice = self.state.dice, Rolls(rolls)
        events = self.give(command, heard_by=heard_by)
        assert self.state.dice.left == []
        self.state.dice = dice
        return events

    def forecast(self, command):
        return theatre.forecast(self.view(self.world.turn), command)

    def refused(self, command):
        """The code with which the command is refused, having changed neither the state nor the dice."""
        before = json.encode(self.state)
        try:
            theatre.apply(self.state, command)
        except Refused as refused:
            assert json.encode(self.state) == before
            assert self.forecast(command) is None
            return refused.code
        return None
