"""Tiny battles drawn as text. They have their own data, so that retuning the game breaks none of them."""

from pathlib import Path

from msgspec.structs import replace

from game.content.ground.catalogue import load_catalogue
from game.rules.ground import theatre
from game.rules.ground.commands import EndTurn
from game.rules.ground.events import Hurt, Restored
from game.rules.ground.muster import open_battle
from game.rules.ground.scenario import Placement, Scenario
from game.rules.ground.terrain.field import Field, Obstacle, Plot

CATALOGUE = load_catalogue(Path(__file__).parent / "data")

TERRAINS = {
    "~": "deep",
    "w": "shallows",
    "s": "swamp",
    '"': "brush",
    "^": "bedrock",
    "x": "void",
    "=": "deep",
}
OBSTACLES = {
    "#": "wall",
    "-": "parapet",
    "T": "tree",
    "o": "keg",
    "c": "crate",
    "=": "bridge",
    "!": "beacon",
    "&": "monolith",
}


def board(picture, *, catalogue=CATALOGUE, seed=1, parties=None, remains=None, **settings):
    """Cells are separated by spaces. In each, a digit is the height, and a sign from the tables above the
    terrain or obstacle. A, B, C are units of side 1 and X, Y, Z of side 2: soldiers, unless `A="mage"` or
    `X=("soldier", "leader")`. Their ids follow the alphabet. `+` marks both sides' goal, `*` side 1's zone.
    """
    rows = [line.split() for line in picture.strip().splitlines()]
    plots, placed, goal, zone = [], {}, [], []
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            plots.append(_plot(text, catalogue))
            goal += [(x, y)] * ("+" in text)
            zone += [(x, y)] * ("*" in text)
            for letter in set(text) & set("ABCXYZ"):
                who = settings.pop(letter, "soldier")
                kind, role = who if isinstance(who, tuple) else (who, "attack")
                placed[letter] = Placement(kind, 1 if letter in "ABC" else 2, (x, y), role=role, name=letter)
    settings = {
        "goals": dict.fromkeys(settings.pop("seekers", (1, 2)), tuple(goal)),
        "round_limit": 20,
    } | settings
    scenario = Scenario(
        title="Test",
        field=Field(len(rows[0]), len(rows), tuple(plots), remains or {}),
        placements=tuple(placed[letter] for letter in sorted(placed)),
        deploy={1: tuple(zone)} if zone else {},
        party_points=settings.pop("party_points", 20),
        **settings,
    )
    return open_battle(catalogue, scenario, parties or {}, seed)


def _plot(text, catalogue):
    level = next((int(sign) for sign in text if sign.isdigit()), 0)
    terrain = next((TERRAINS[sign] for sign in text if sign in TERRAINS), "grass")
    kind = next((OBSTACLES[sign] for sign in text if sign in OBSTACLES), None)
    if kind == "bridge":
        return Plot(
            "shallows" if "w" in text else terrain,
            0,
            Obstacle(kind, catalogue.obstacles[kind].hp, lift=level),
        )
    return Plot(terrain, level, kind and Obstacle(kind, catalogue.obstacles[kind].hp, tile=ord(text[-1])))


def unit(state, name):
    return next(unit for unit in state.battle.units if unit.character.name == name)


def view(state):
    return theatre.view(state, theatre.pending(state).side)


def give(state, command):
    return theatre.apply(state, command)[1]


def refusal_code(state, command):
    refusal = theatre.check(view(state), command)
    return refusal and refusal.code


def pass_turns(state, turns=1):
    return [event for _ in range(turns) for event in give(state, EndTurn())]


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def wearing(unit, **gear):
    unit.character = replace(unit.character, **gear)
    return unit


class Scripted:
    """Dice that roll what the test says, and then their lowest."""

    def __init__(self, *rolls):
        self.rolls = list(rolls)

    def roll(self, least, most):
        rolled = self.rolls.pop(0) if self.rolls else least
        assert least <= rolled <= most
        return rolled


def overkill(was, events):
    """By how much the blow that killed a unit was more than it had left."""
    hp = was.hp
    for event in (one for one in events if isinstance(one, Hurt | Restored) and one.unit == was.id):
        if isinstance(event, Hurt):
            hp -= event.amount
        elif event.what == "hp":
            hp += event.amount
    return max(0, -hp)
