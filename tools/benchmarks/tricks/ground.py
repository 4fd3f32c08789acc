"""Cheap tricks on the ground. Each fights as `normal` does, wherever its trick has nothing to say."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from math import dist

from game.api import Game
from tools.benchmarks.tricks import Cell, Data, Trick

_CHARGE = 9
"""From how far an enemy can be expected to close and strike."""
_KILL = 15
"""What a kill is worth, in hit points."""


class Go:
    """The go of the unit that `normal` would order next."""

    def __init__(self, game: Game, advice: Data) -> None:
        self.game, self.advice, self.battle = game, advice, game.view()["battle"]
        self.catalogue, self.unit = self.battle["catalogue"], self.battle["units"][advice["unit"]]
        self.kind = (self.catalogue["heroes"] | self.catalogue["enemies"])[self.unit["character"]["kind"]]
        self.weapon = self.catalogue["weapons"][self.unit["character"]["weapon"]]
        self.cell: Cell = self.unit["cell"]
        fighters = [unit for unit in self.battle["units"] if unit["fate"] == "fighting"]
        self.friends: list[Cell] = [unit["cell"] for unit in fighters if unit["side"] == game.side]
        self.enemies: list[Cell] = [unit["cell"] for unit in fighters if unit["side"] != game.side]
        goals = self.battle["scenario"]["goals"]
        self.zone: list[Cell] = goals.get(str(game.side)) or goals.get(str(3 - game.side), [])

    @cached_property
    def commands(self) -> list[Data]:
        return [command for command in self.game.commands() if command.get("unit") == self.unit["id"]]

    @property
    def actions_left(self) -> int:
        return int((self.kind["actions"] if self.unit["stamina"] else 1) - self.unit["actions_spent"])

    @property
    def zone_is_lost(self) -> bool:
        """The enemy needs one more round in it, and no friend is there to stop that."""
        scenario = self.battle["scenario"]
        last_round = self.battle["held"].get(str(3 - self.game.side), 0) == scenario["objective_rounds"] - 1
        manned = any(cell in self.zone for cell in self.friends if cell != self.cell)
        return scenario["objective"] == "hold" and last_round and not manned

    def plot(self, cell: Cell) -> Data:
        field = self.battle["field"]
        return dict(field["plots"][cell[1] * field["width"] + cell[0]])

    def power(self, name: str) -> Data:
        if device := self.catalogue["obstacles"].get(name):
            return dict(device["use"])
        return dict((self.catalogue["spells"] | self.catalogue["bombs"] | self.catalogue["items"])[name])

    def guard(self) -> Data | None:
        return next((command for command in self.commands if command["type"] == "Guard"), None)

    def walk(self, liking: Callable[[Cell], int]) -> Data | None:
        """To the cell that it likes best, if that is not its own."""
        moves = [command for command in self.commands if command["type"] == "Move"]
        best = max(moves, key=lambda move: liking(move["cell"]), default=None)
        return best if best and liking(best["cell"]) > liking(self.cell) else None

    def best_on_the_spot(self) -> Data | None:
        """What `normal` would do, unless that is to move: then the blow that does most harm."""
        if self.advice["type"] not in ("Move", "Guard", "Flee"):
            return self.advice
        aimed = (one for one in self.commands if one["type"] != "Move" and one.get("cell") in self.enemies)
        harm, blow = max(((self._harm(one), one) for one in aimed), key=lambda one: one[0], default=(0, None))
        return blow if harm > 0 else None

    def _harm(self, command: Data) -> float:
        forecast, harm = self.game.forecast(command), 0.0
        for result in forecast["results"]:
            unit, damage = self.battle["units"][result["unit"]], sum(result["damage"]) / 2
            harm += (damage + _KILL * (damage >= unit["hp"])) * (-1 if unit["side"] == self.game.side else 1)
        return harm * (float(forecast["attack"]["odds"]["hit"]) if forecast["attack"] else 1)


def camp(go: Go) -> Data | None:
    """Make for the highest ground, and never come down: strike whoever comes in reach, or stand guard."""
    field = go.battle["field"]
    firm = [(at, plot["height"]) for at, plot in enumerate(field["plots"]) if not plot["obstacle"]]
    top = max(height for _, height in firm)
    summit = [[at % field["width"], at // field["width"]] for at, height in firm if height == top]
    if go.cell in summit:
        return go.best_on_the_spot() or go.guard()
    return go.walk(lambda cell: -_gap(cell, summit)) or go.best_on_the_spot()


def kite(go: Go) -> Data | None:
    """Whoever can strike from afar does so, and keeps its last action to back away."""
    if not go.catalogue["weapon_types"][go.weapon["type"]]["missile"] or go.zone_is_lost:
        return None
    if go.actions_left > 1 or not go.unit["actions_spent"] or go.unit["moved"]:
        return go.best_on_the_spot()
    far = go.weapon["range"] + go.kind["speed"]
    return go.walk(lambda cell: min(_gap(cell, go.enemies), far))


def crater(go: Go) -> Data | None:
    """Dig up the ground just ahead of the nearest enemy, while there is anything left to dig with."""
    enemy = min(go.enemies, key=lambda cell: _gap(cell, [go.cell]))
    if (away := _gap(enemy, [go.cell])) > _CHARGE:
        return None

    def digs(use: Data) -> bool:
        power, cell = go.power(use["power"]), use["cell"]
        return (
            any(effect["do"] == "crater" for effect in power["effects"])
            and _gap(cell, go.friends) > power["radius"]
            and _gap(cell, [go.cell]) < away
            and not go.catalogue["terrains"][go.plot(cell)["terrain"]]["water"]
        )

    approach = [command for command in go.commands if command["type"] == "Use" and digs(command)]
    return min(approach, key=lambda use: _gap(use["cell"], [enemy]), default=None)


def stall(go: Go) -> Data | None:
    """Keep away until the round limit, and step into the zone only when the game would be lost."""
    if go.zone_is_lost:
        return None
    dash = (go.actions_left + go.unit["actions_spent"]) * go.kind["speed"]

    def safety(cell: Cell) -> int:
        return int(min(_gap(cell, go.enemies), _CHARGE + 1) - 2 * max(0, _gap(cell, go.zone) - dash + 2))

    blow = go.best_on_the_spot() if go.actions_left > 1 else None
    return blow or go.walk(safety) or go.best_on_the_spot() or go.guard()


def _gap(cell: Cell, cells: Iterable[Cell]) -> int:
    return min((round(dist(cell, there)) for there in cells), default=0)


def _play(idea: Callable[[Go], Data | None], game: Game) -> Data:
    advice = game.advise("normal")
    fighting = "unit" in advice and advice["type"] != "Place"
    return (idea(Go(game, advice)) if fighting else None) or advice


TRICKS: dict[str, Trick] = {idea.__name__: partial(_play, idea) for idea in (camp, kite, crater, stall)}
