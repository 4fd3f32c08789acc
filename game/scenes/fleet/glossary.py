"""What the figures on the fleet's screens mean."""

from game import ui
from game.words import tr, tr_later

_TERMS = {
    "credits": (
        tr_later("Credits"),
        tr_later("What each side may spend. What is left over counts for nothing."),
    ),
    "points": (
        tr_later("Command points"),
        tr_later(
            "They cap what is in play. A loss or a merge frees some for the reserve, and relays give more."
        ),
    ),
    "rounds": (
        tr_later("Rounds"),
        tr_later(
            "Each ends when every unit has had a turn. Then salvos land, storms strike and goals score."
        ),
    ),
    "fighters": (
        tr_later("Room for fighters"),
        tr_later("Every fighter in play, flying or docked, needs a place in one of your hangars."),
    ),
    "shuttles": (
        tr_later("Room for shuttles"),
        tr_later(
            "Every shuttle or freighter in play, flying or docked, needs a place in one of your hangars."
        ),
    ),
    "moves": (
        tr_later("Moves"),
        tr_later("Squares in a turn, straight or aslant. A half is one square in every second turn."),
    ),
    "projectors": (
        tr_later("Projectors"),
        tr_later("Each adds to its ship's chance of hitting a corvette or larger in the same square."),
    ),
    "shields": (tr_later("Shields"), tr_later("They take damage until they fall, and never recover.")),
    "hull": (
        tr_later("Hull"),
        tr_later("It takes what the shields do not. A group loses its craft one by one."),
    ),
    "agility": (tr_later("Agility"), tr_later("It is taken off the chance of every shot at this unit.")),
    "life": (tr_later("Life"), tr_later("Shields and hull together. At nothing, the unit is destroyed.")),
    "ion": (
        tr_later("Ion"),
        tr_later("Reaches the next square. It strips shields, and barely scratches hull."),
    ),
    "heavy_laser": (tr_later("Heavy laser"), tr_later("Reaches the next square.")),
    "laser": (tr_later("Laser"), tr_later("The surest gun, but it reaches only its own square.")),
    "missile": (
        tr_later("Missile"),
        tr_later(
            "Reaches the next square, and lands as the round ends. It is best locked. × counts its salvos."
        ),
    ),
    "torpedo": (
        tr_later("Torpedo"),
        tr_later("Like a missile, but likelier to miss unless it is locked. × counts its salvos."),
    ),
}


def term(key: str) -> str:
    return tr(_TERMS[key][0])


def meaning(key: str) -> str:
    return tr(_TERMS[key][1])


def explained(node: ui.Node, key: str, name: str = "") -> ui.Node:
    """The node, with the term as its tip. A term that is twice on one screen needs a `name` for each."""
    return node.tip(f"about {name or key}", ui.Tip(term(key), (meaning(key),)))
