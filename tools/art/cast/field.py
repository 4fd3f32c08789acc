"""The figures of the story's own heroes, by the names of their sheets: a class, and then a word of a name."""

from dataclasses import replace

from tools.art.figures import wardrobe
from tools.art.figures.body import Body
from tools.art.figures.faces import add_head
from tools.art.figures.heroes import HEROES, KNIGHT_FACE, knight
from tools.art.sdf import Model
from tools.art.vessels.captains import BOTH_SIDES, TRICORNE, add_hat

_CLASSES = {
    "tamsin": "ranger",
    "pell": "alchemist",
    "oriel": "mage",
    "nerys": "tidecaller",
    "kessarin": "breaker",
}


def add_marens_hat(head: Model) -> None:
    wardrobe.hair(head, "auburn")
    for side in BOTH_SIDES:
        head.rod((side * 5.2, 3.6, 3), (side * 6.2, 2.4, -4), 1.5, "auburn", 0.7)
    add_hat(head, [(x * 0.92, y * 0.85) for x, y in TRICORNE], "side", "white")


def _maren(body: Body) -> None:
    add_head(body.head, KNIGHT_FACE, body.pose)
    add_marens_hat(body.head)
    wardrobe.tail(body.head, body.pose, (0, -6.5, 0), 13, 2.4, "auburn")


FIGURES = {
    "knight-maren": knight(_maren, cape="white"),
    **{f"{kind}-{name}": replace(HEROES[kind], complexion={}) for name, kind in _CLASSES.items()},
}
