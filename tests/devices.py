"""Tiny boards with devices, marked attacks and side goals, on data of their own."""

from msgspec.structs import replace

from game.rules.ground.catalogue import Handling, ObstacleKind, Power
from game.rules.ground.effects import Damage, Flood, Push, Span
from game.rules.ground.scenario import Reward, SideGoal
from game.rules.ground.terrain.field import Obstacle
from tests.boards import CATALOGUE, board

BLOW = Damage(Span(20, 20))


def _device(shape="low", **use):
    return ObstacleKind(name="Device", hp=10, shape=shape, frail=True, use=Handling(name="Work", **use))


def _marked(**keys):
    return Power(**{"name": "Doom", "target": "cell", "range": 6, "marked": True, "effects": (BLOW,)} | keys)


MARKED = {
    "doom": _marked(radius=1),
    "lance": _marked(shape="line", range=4),
    "halo": _marked(shape="ring", range=0, radius=2),
    "plus": _marked(shape="cross", radius=2),
    "hail": _marked(volley=True, effects=(BLOW, Push(1))),
    "deluge": _marked(effects=(Flood("deep"),)),
}
DEVICES = {
    "chest": _device(vanishes=True),
    "gun": _device(range=8, effects=(BLOW,)),
    "lever": _device(),
    "gate": _device("tall", leaves="open_gate"),
    "open_gate": _device("deck", leaves="gate", effects=(BLOW,)),
    "mine": _device(by_hand=False, vanishes=True, radius=1, effects=(BLOW,)),
}
_SEER = replace(CATALOGUE.heroes["soldier"], pack=())
DATA = replace(
    CATALOGUE,
    spells=CATALOGUE.spells | MARKED,
    obstacles=CATALOGUE.obstacles | DEVICES,
    enemies=CATALOGUE.enemies
    | {"seer": replace(_SEER, spells=tuple(MARKED)), "doomer": replace(_SEER, spells=("doom",))},
)


def field(picture, devices=None, **settings):
    """`devices` has a kind for each of some cells."""
    state = board(picture, **{"catalogue": DATA} | settings)
    battle = state.battle
    for cell, kind in (devices or {}).items():
        battle.field = battle.field.with_plot(cell, replace(battle.field[cell], obstacle=Obstacle(kind, 10)))
    battle.scenario = replace(battle.scenario, field=battle.field)
    return state


def goal(task, *cells, reward=None, **keys):
    reward = reward or Reward(30, 90, ("bomb",))
    return SideGoal(text="Do the thing", task=task, cells=cells, reward=reward, **keys)
