"""A unit's figure on the field, with its ring and the marks of its conditions."""

from collections.abc import Iterator
from math import inf

from game.render.actor import Actor
from game.render.effects import effect
from game.render.figures import Animation, Facing, base_ring, figure, own_figure
from game.render.frame import Frame
from game.render.palette import SIDE_TONES
from game.rules.ground.battle import Battle
from game.rules.ground.unit import Unit
from game.scenes.parts.spots import Spot
from game.scenes.parts.unit_sprite import UnitSprite

_CLOCKWISE: tuple[Facing, ...] = ("se", "sw", "nw", "ne")
_CONDITION_ALPHA = 190  # the figure has to be recognised through it


class FigureSprite(UnitSprite[Unit, Animation]):
    flash = 0.1, (220, 220, 220)

    def __init__(self, battle: Battle, unit: Unit) -> None:
        super().__init__(unit)
        own = own_figure(unit.character, unit.side)
        self.figure, self.starred = figure(own or unit.character.kind, unit.side), bool(own)
        self.facing: Facing = "se"
        self._conditions = battle.catalogue.conditions
        self.stand(battle, unit)

    def picture(self, animation: Animation | None, seconds: float) -> Frame:
        return self.figure.frame(animation or "idle", self.facing, seconds)

    def length_of(self, animation: Animation) -> float:
        return inf if animation in ("walk", "die") else self.figure.duration(animation)

    def stand(self, battle: Battle, unit: Unit) -> None:
        self.catch_up(unit)
        self.spot: Spot = (*unit.cell, battle.field[unit.cell].floor)
        self.alpha = 255 if unit.fighting else 0
        self.spent = unit.side == battle.turn and not battle.deploying and not battle.actions_left(unit)

    def face(self, right: float, down: float) -> None:
        """Turn towards a direction on the screen."""
        east = self.facing[1] == "e" if abs(right) < 1 else right > 0
        self.facing = ("se" if east else "sw") if down > -1 else ("ne" if east else "nw")

    def rotate(self, quarters: int) -> None:
        """With the field, clockwise."""
        self.facing = _CLOCKWISE[(_CLOCKWISE.index(self.facing) + quarters) % len(_CLOCKWISE)]

    def actors(self, now: float, *, selected: bool) -> Iterator[Actor]:
        if not self.alpha:
            return
        frame, fighting = self.frame(now, dim=self.spent and self.animation != "walk"), self.unit.fighting
        if fighting:
            yield Actor(*base_ring(self.unit.side, selected), *self.spot, flat=True, alpha=self.alpha)
        silhouette = SIDE_TONES[self.unit.side][1] if fighting else None
        yield Actor(*frame, *self.spot, silhouette=silhouette, alpha=self.alpha)
        for condition in self.unit.conditions:
            if picture := self._conditions[condition.name].picture:
                yield Actor(*effect(picture).frame(now), *self.spot, alpha=_CONDITION_ALPHA)
