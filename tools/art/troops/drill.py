"""How any piece of artillery waits, travels, fires, digs in and is wrecked."""

from collections.abc import Callable
from dataclasses import replace

from numpy.random import RandomState

from game.render.troops import CLIPS, Animation
from tools.art.figures.weapons import flame
from tools.art.sdf import Model, turn, vector
from tools.art.troops.earthworks import sandbags
from tools.art.troops.guns import Working

_THROWN = (-0.1, -0.2, -0.26, 1, 0.85, 0.35)
_RECOIL = (0, 0, 0, 4, 5, 2)
_JOLTS = (0, 1, 1, 0, 1, 0)
_SPOKES_APART = 60
_FLUNG = (0.1, 0.35, 0.6, 0.85, 1, 1)
_BLAZE = (7, 9, 7, 5, 3.5, 2)


def at_drill(gun: Callable[[Working], Model], animation: Animation, step: int) -> Model:
    model, beat = Model(), step / CLIPS[animation].frames
    match animation:
        case "idle":
            return gun(Working(beat))
        case "run":
            rolling = gun(Working(beat, roll=beat * _SPOKES_APART * 3))
            model.attach(rolling, (0, 0, _JOLTS[step]), (3 * _JOLTS[step - 1], 0, 0))
        case "attack":
            model.attach(gun(Working(beat, -9 * _RECOIL[step], _THROWN[step])), (0, -_RECOIL[step], 0))
        case "fortify":
            model.attach(gun(Working(beat)), (0, -step, 0))
            model.attach(sandbags(step), (-5, 15, 0), (0, 0, 28), 1.05)
        case "death":
            model = _wrecked(gun(Working()), _FLUNG[step])
            flame(model, (-4, 0, 8), _BLAZE[step], beat)
    return model


def _wrecked(whole: Model, share: float) -> Model:
    """Every part is thrown up and outwards, and comes down charred."""
    wreck, dice = Model(), RandomState(3)
    for part in whole.parts:
        landing = part.centre * (1.1, 1.1, 0.12) + dice.uniform((-5, -5, 1), (5, 5, 3))
        arc = vector((0, 0, dice.uniform(10, 36) * share * (1 - share)))
        x, y, z = dice.uniform(-35, 35, 3) * share
        charred = dice.uniform(0.3, 1.3) < share
        wreck.parts.append(
            replace(
                part,
                centre=part.centre + (landing - part.centre) * share + arc,
                rotation=turn(x, y, z) @ part.rotation,
                scale=part.scale * (1 - 0.25 * share),
                material="soot" if charred else part.material,
            )
        )
    return wreck
