"""Each way in which a battle from a file can be impossible, beside the last value that is possible."""

import pytest

from game.rules.core.contract import Outcome
from game.rules.ground import theatre
from game.rules.ground.effects import Afflict
from game.rules.ground.terrain.field import Obstacle, Remains
from game.rules.ground.unit import Condition
from tests.boards import board
from tests.flaws import assert_flaw

DEAD = {"units.0.hp": 0, "units.0.fate": "dead"}
OVER = {"outcome": Outcome(1, "rout", 1)}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"catalogue.heroes.mage.spells": ("hex",)}, '"hex" without defining'),
        ({"catalogue.enemies.bird.perks": ("hex",)}, '"hex" without defining'),
        ({"catalogue.weapons.bow.type": "hex"}, '"hex" without defining'),
        ({"catalogue.weapons.bow.effects": (Afflict("hex", 1),)}, '"hex" without defining'),
        ({"catalogue.obstacles.keg.blast.effects": (Afflict("hex", 1),)}, '"hex" without defining'),
        ({"catalogue.tuning.field.flood_terrain": "hex"}, '"hex" without defining'),
        ({"field.width": 2}, "2×2 cells has 6 plots"),
        ({"field.width": 4}, "4×2 cells has 6 plots"),
        ({"field.width": 0, "field.plots": ()}, "0×2 cells"),
        ({"field.width": 6, "field.height": 1}, "not the size"),
        ({"field.width": 2, "field.height": 3}, "not the size"),
        ({"field.plots.5.height": 4}, None),
        ({"field.plots.5.height": 5}, "height 5"),
        ({"field.plots.5.height": -1}, "height -1"),
        ({"field.plots.3.obstacle.lift": -1}, "height -1"),
        ({"field.plots.5.fire": -1}, "fire -1"),
        ({"field.plots.5.frost": -1}, "frost -1"),
        ({"field.plots.5.terrain": "void"}, None),
        ({"field.plots.5.terrain": "lava"}, 'terrain "lava"'),
        ({"scenario.field.plots.5.terrain": "wax"}, 'terrain "wax"'),
        ({"field.remains": {1: Remains(2, "lava")}}, 'becomes the unknown terrain "lava"'),
        ({"field.remains": {1: Remains(2, obstacle=Obstacle("arch", 1))}}, 'obstacle "arch"'),
        ({"field.remains": {1: Remains(2, "earth", Obstacle("wall", 1))}}, None),
        ({"field.plots.3.obstacle.hp": 0}, "0 hit points"),
        ({"turn": 3}, "names a side"),
        ({"outcome": Outcome(3, "rout", 1)}, "names a side"),
        ({"deploying": (1,)}, "names a side"),
        ({"round": 0}, "round 0 of 20"),
        ({"round": 21}, None),
        ({"round": 22}, "round 22 of 20"),
        ({"salvos": {1: 0}, "held": {2: 0}}, None),
        ({"salvos": {1: -1}}, "negative"),
        ({"held": {1: -1}}, "negative"),
        ({"scenario.goals": {1: ((3, 0),)}}, "(3, 0), which is off the field"),
        ({"units.0.id": 1}, "the id 1"),
        ({"units.1.id": 0}, "the id 0"),
        ({"units.0.side": 3}, "the side 3"),
        ({"units.0.character.armour": "fur"}, '"fur", which is not in the data'),
        ({"units.0.pack": ("bolt",)}, '"bolt", which is not in the data'),
        ({"units.0.character.level": 2}, "numbers that its kind and level do not give"),
        ({"units.0.character.level": 0, "units.0.build.hp": 36}, "numbers that its kind and level"),
        ({"units.0.hp": 41}, "41 of 40 hp"),
        ({"units.0.stamina": -1}, "-1 of 30 stamina"),
        ({"units.0.hp": 1, "units.0.stamina": 0}, None),
        ({"units.0.hp": 0}, "fighting with 0 hit points"),
        ({"units.0.fate": "dead"}, "dead with 40 hit points"),
        ({"units.0.actions_spent": -1}, "out of range"),
        ({"units.0.conditions": (Condition("rooted", 0),)}, "out of range"),
        ({"units.0.conditions": (Condition("rooted", 1),)}, None),
        ({"units.0.cell": (0, 2)}, "is off the field"),
        ({"units.0.post": (0, 2)}, "is off the field"),
        ({"units.0.cell": (1, 1)}, "where it cannot"),
        ({"units.0.cell": (2, 0)}, "shares the cell (2, 0)"),
        (DEAD, "nobody left"),
        (DEAD | OVER | {"units.0.cell": (1, 1)}, None),
    ],
)
def test_an_impossible_battle_is_a_flaw(changes, words):
    changes = {f"battle.{path}": value for path, value in changes.items()}
    assert_flaw(theatre, board("A . X\n# ~ ."), changes, words)
