"""What the figures of a ship or a troop mean."""

from game.ui.controls import Tip
from game.words import tr, tr_later

_TERMS = {
    "durability": (tr_later("Durability"), tr_later("A ship at 0 is wrecked until it is repaired.")),
    "health": (tr_later("Hit points"), tr_later("At 0 the troop is destroyed. Each rank adds one.")),
    "moves": (tr_later("Moves"), tr_later("What is left in this turn, of what it has in each.")),
    "hold": (tr_later("Hold"), tr_later("The crates aboard, and how many it can carry.")),
    "power": (
        tr_later("Power"),
        tr_later("Deals damage, breaks ties, and raises the level of every card aboard."),
    ),
    "armour": (tr_later("Armour"), tr_later("Lessens the damage of each round that is lost.")),
    "range": (tr_later("Range"), tr_later("A duel starts from this many steps away without a move.")),
    "speed": (tr_later("Speed"), tr_later("Steps sailed in a turn.")),
    "sight": (tr_later("Sight"), tr_later("Steps seen from the masthead.")),
    "attack": (
        tr_later("Attack"),
        tr_later("Set against the enemy's defence in an assault. With 0 it cannot assault."),
    ),
    "defence": (
        tr_later("Defence"),
        tr_later("Against assaults and salvos. Terrain, walls and fortifying add to it."),
    ),
}
_IN_FULL = {"power": tr_later("Combat power"), "range": tr_later("Attack range")}


def term(figure: str) -> str:
    return tr(_TERMS[figure][0])


def figure_tip(figure: str, topic: str = "") -> Tip:
    name, meaning = _TERMS[figure]
    return Tip(tr(_IN_FULL.get(figure, name)), (tr(meaning),), topic)
