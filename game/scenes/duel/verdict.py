"""How a round is decided, layer by layer: as a forecast before an answer, and as it happens after."""

from game import ui
from game.render.palette import Colour
from game.rules.duel.bout import Duel, Layer, Round
from game.scenes.duel import wording
from game.ui.theme import BAD, FAINT, GLEAM, GOOD, OUTLINE, QUIET, RAISED, TRACK
from game.words import tr, tr_later

LAYERS: dict[Layer, str] = {
    "colour": tr_later("Colour"),
    "level": tr_later("Level"),
    "power": tr_later("Power"),
}


def depth_of(decided: Round) -> int:
    """How many layers it took."""
    if decided.layer in LAYERS:
        return list(LAYERS).index(decided.layer) + 1
    return len(LAYERS) if decided.winner is None else 0


def tone_of(decided: Round, side: int) -> Colour:
    return QUIET if decided.winner is None else GOOD if decided.winner == side else BAD


def verdict_panel(duel: Duel, decided: Round, left: int, shown: int = len(LAYERS)) -> ui.Node:
    """The side on the `left` comes first in each pair. Only so many layers have been `shown` yet."""
    sides, depth, tone = (left, duel.other(left)), depth_of(decided), tone_of(decided, left)
    cards = [duel.usable(side, decided.slot_of(side)) for side in sides]
    pairs = {
        "colour": [wording.colour_name(card.colour) if card else "–" for card in cards],
        "level": [str(card.level.total) if card else "–" for card in cards],
        "power": [str(duel.combatant(side).power) for side in sides],
    }

    def cell(number: int, layer: Layer) -> ui.Node:
        name = tr(LAYERS[layer])
        if number >= min(shown, depth):
            return _cell(ui.Caption(name, FAINT), ui.Bold("", 15))
        if layer != decided.layer:
            return _cell(ui.Caption(tr("{layer}: even", layer=name)), ui.Bold(" · ".join(pairs[layer]), 15))
        compared = ui.Bold((" > " if decided.winner == left else " < ").join(pairs[layer]), 15, GLEAM)
        return _cell(ui.Caption(tr("{layer} decides", layer=name), tone), compared, OUTLINE, tone)

    layers = ui.Row(*(cell(number, layer) for number, layer in enumerate(LAYERS)), gap=5, even=True)
    why = f"{wording.how_decided(duel, decided)}. " if decided.layer == "empty" else ""
    cost = ui.Bold(why + wording.cost(duel, decided) if shown >= depth else "", 15, tone)
    return ui.Panel(layers, cost.align(ui.CENTRE), gap=3, inset=(10, 8), solid=False).wide(396)


def _cell(heading: ui.Node, pair: ui.Node, colour: Colour = RAISED, edge: Colour = TRACK) -> ui.Node:
    return ui.Plate(ui.Column(heading, pair, gap=0, x=ui.CENTRE), colour=colour, edge=edge, inset=(2, 3))
