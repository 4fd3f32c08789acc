"""A ship's three cards in miniature. Their tips say the rest."""

from collections.abc import Sequence

from game import ui
from game.render.cards import card_art
from game.rules.duel.bout import HAND
from game.rules.duel.cards import Card
from game.rules.sea.sailing.rigging import cards_aboard
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import World
from game.scenes.duel.card_face import CardBack
from game.scenes.duel.tokens import TONES, Token
from game.scenes.duel.wording import card_tip
from game.ui.theme import BAD, GLEAM, PANEL

_CARD = (41, 56)


def hand(world: World, ship: Ship, shown: Sequence[Card] = ()) -> ui.Node:
    """Another faction's cards are not in the view: there are the latest that it has `shown`, and backs."""
    if aboard := cards_aboard(world, ship):
        cards = [
            _face(aboard[place]).tip(f"card {ship.id} {place}", card_tip(aboard[place]))
            for place in ship.hand
        ]
    else:
        cards = [_face(card).tip(f"shown {at}", card_tip(card)) for at, card in enumerate(shown[:HAND])]
        cards += [CardBack(ship.side) for _ in range(HAND - len(cards))]
    return ui.Grid((card.size(*_CARD) for card in cards), HAND, gap=4)


def _face(card: Card) -> ui.Node:
    tones = TONES[card.colour]
    art = ui.Image(card_art(card.picture, card.colour), 37, 27, faded=card.worn_out)
    level = ui.Bold("×", 15, BAD) if card.worn_out else ui.Bold(str(card.level.total), 15, GLEAM)
    row = ui.Row(Token(card.colour, 7), level.align(ui.CENTRE).grow(), gap=0).tall(19)
    wear = ui.Bar(card.durability / card.full_durability, tones, 2).pad(2, 1)
    return ui.Plate(art, row, wear, colour=PANEL, edge=tones[2], gap=0, inset=(2, 2))
