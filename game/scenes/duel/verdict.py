"""How a round is decided, layer by layer: as a forecast before an answer, and as it happens after."""

from game import ui
from game.render.palette import Colour
from game.rules.duel.bout import Duel, Layer, Round
from game.rules.duel.colours import Colour as CardColour
from game.rules.duel.forecast import Forecast
from game.scenes.duel import wording
from game.scenes.duel.colour_names import colour_name
from game.scenes.duel.tokens import Token
from game.ui.theme import BAD, FAINT, GLEAM, GOOD, OUTLINE, QUIET, RAISED, TRACK
from game.words import tr, tr_later

WIDTH = 396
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
    known = shown >= depth_of(decided)
    score, cost = (wording.score(duel, decided), wording.cost(duel, decided)) if known else ("", "")
    return _panel(
        _layers(duel, decided, left, shown), _result(score, _points_tone(duel, decided, left), cost)
    )


def foreseen_panel(duel: Duel, decided: Round, left: int) -> ui.Node:
    """For a round that is certain: with the score after it, or how it ends the duel."""
    later = duel.with_round(decided)
    if later.result:
        words, tone = wording.ending(later), _tone(later.standing(left))
    else:
        tally = wording.tally(later.rounds, left, duel.other(left))
        words, tone = f"{wording.score(duel, decided)}  →  {tally}", _points_tone(duel, decided, left)
    return _panel(
        _layers(duel, decided, left, len(LAYERS)), _result(words, tone, wording.cost(duel, decided))
    )


def _tone(advantage: int) -> Colour:
    return GOOD if advantage > 0 else BAD if advantage < 0 else QUIET


def _points_tone(duel: Duel, decided: Round, side: int) -> Colour:
    """Tricks can give the loser of a round more points than its winner."""
    return _tone(decided.points(side) - decided.points(duel.other(side)))


def _result(words: str, tone: Colour, cost: str) -> ui.Node:
    return ui.Column(ui.Bold(words, 15, tone), ui.Note(cost, 13), gap=-2, x=ui.CENTRE)


def _layers(duel: Duel, decided: Round, left: int, shown: int) -> ui.Node:
    if decided.layer == "empty":
        return ui.Stack(ui.Heading(wording.how_decided(duel, decided), 20).align(ui.CENTRE)).tall(42)
    sides, depth, tone = (left, duel.other(left)), depth_of(decided), tone_of(decided, left)
    cards = [duel.usable(side, decided.slot_of(side)) for side in sides]
    pairs = {
        "colour": [colour_name(card.colour) if card else "–" for card in cards],
        "level": [str(wording.level_in(duel, decided, side) or "–") for side in sides],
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

    return ui.Row(*(cell(number, layer) for number, layer in enumerate(LAYERS)), gap=5, even=True)


def stake_panel(forecast: Forecast) -> ui.Node:
    """For a card whose opponent is not known."""
    figures = {
        tr("Level"): str(forecast.level),
        tr("If it wins"): _points(forecast.won),
        tr("If it loses"): _points(forecast.lost),
    }
    cells = (_cell(ui.Caption(name), ui.Bold(figure, 15, GLEAM)) for name, figure in figures.items())
    colours = (_against(colour, lead) for colour, lead in dict(forecast.colours).items())
    notes = ui.Column(
        bool(forecast.colours) and ui.Row(*colours, gap=12).tall(23),
        ui.Note(tr("The foe's tricks and order may add to its level and score."), 13),
        gap=-1,
        x=ui.CENTRE,
    )
    return _panel(ui.Row(*cells, gap=5, even=True), notes)


def _against(colour: CardColour, lead: int) -> ui.Node:
    words = tr("You win") if lead > 0 else tr("You lose") if lead < 0 else tr("By level")
    return ui.Row(Token(colour, 8), ui.Bold(words, 14, _tone(lead)).align(y=ui.CENTRE), gap=3)


def _points(lead: int) -> str:
    if not lead:
        return tr("Even")
    return tr("You gain {n}", n=lead) if lead > 0 else tr("Foe gains {n}", n=-lead)


def _panel(cells: ui.Node, below: ui.Node) -> ui.Node:
    return ui.Panel(cells, below.align(ui.CENTRE), gap=2, inset=(10, 7), solid=False).wide(WIDTH)


def _cell(heading: ui.Node, pair: ui.Node, colour: Colour = RAISED, edge: Colour = TRACK) -> ui.Node:
    return ui.Plate(ui.Column(heading, pair, gap=0, x=ui.CENTRE), colour=colour, edge=edge, inset=(2, 3))
