"""The cards aboard, with the choice of three, and the port's card shop."""

from collections import Counter
from functools import partial

from pygame import Rect

from game.rules.duel.cards import Card
from game.rules.duel.colours import RING, prey_of
from game.rules.sea.commands import BuyCard, PortCommand, RepairCard, SellCard
from game.rules.sea.sailing.rigging import card_on, cards_aboard
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.trade.estimates import hand_with
from game.rules.sea.trade.port import price_of
from game.scenes.duel.card_face import card_rect, draw_card
from game.scenes.duel.tokens import TONES, token
from game.scenes.duel.wording import card_tip, colour_name
from game.scenes.sea.port.visit import LEAVING, Visit, pager
from game.ui import kit
from game.ui.canvas import CENTRE, RIGHT
from game.ui.controls import Control
from game.ui.grid import grid
from game.ui.theme import ACCENT, BRIGHT, FAINT, GLEAM, OUTLINE, PANEL, QUIET, TRACK
from game.words import tr

_ABOARD, _ON_SALE = 6, 5


def draw_aboard(visit: Visit, rect: Rect) -> None:
    canvas, ship = visit.canvas, visit.ship
    assert ship
    note = tr("Three fight. A spare that you click replaces the weakest, or one that you clicked first.")
    inside = visit.panel(rect, tr("Cards aboard"), note)
    cards = cards_aboard(visit.world, ship)
    room = list(range(max(len(cards), visit.catalogue.tuning.port.most_cards)))
    columns = grid(Rect(inside.topleft, (inside.width, 328)), _ABOARD, 1, 8)
    for place, column in zip(visit.page("cards", room, _ABOARD, pager(rect)), columns, strict=False):
        face = card_rect(column.width - 4).move_to(midtop=column.move(0, 4).midtop)
        if place < len(cards):
            _draw_choice(visit, face, ship, place, cards[place])
            _draw_dealings(visit, Rect(column.left, column.bottom - 76, column.width, 76), ship, place)
        else:
            kit.plate(canvas, face, PANEL, TRACK, 8)
            canvas.text(tr("Room for a spare"), face.center, 14, FAINT, align=CENTRE, fit=face.width - 8)
    _draw_ring(
        visit, Rect(inside.left, inside.bottom - 64, inside.width, 64), [cards[at] for at in ship.hand]
    )


def _draw_choice(visit: Visit, face: Rect, ship: Ship, place: int, card: Card) -> None:
    canvas, leaving = visit.canvas, visit.memory.get(LEAVING)
    chosen, area = (
        place in ship.hand and not card.worn_out,
        Rect(face.topleft, (face.width, face.height + 36)),
    )
    if chosen:
        why_not = (
            ""
            if len(ship.cards) > len(ship.hand)
            else tr("There is no spare to swap it for. Armouries sell them.")
        )
        control = Control(
            f"card {place}", partial(_mark, visit, place), tip=card_tip(card), why_not=why_not, rect=area
        )
    else:
        arm = hand_with(visit.world, ship, place, leaving)
        control = visit.order(f"card {place}", area, arm, tip=card_tip(card))
    lit = visit.controls.add(control)
    if lit or chosen:
        kit.plate(canvas, face.inflate(6, 6), BRIGHT if lit else ACCENT, cut=9)
    draw_card(canvas, card, face)
    words, colour = (tr("Fights"), GLEAM) if chosen else (tr("Spare"), QUIET)
    if chosen and place == leaving:
        words, colour = tr("Swap for which?"), BRIGHT
    kit.chip(canvas, words, (face.centerx, face.bottom + 22), colour)


def _mark(visit: Visit, place: int) -> None:
    if visit.memory.pop(LEAVING, None) != place:
        visit.memory[LEAVING] = place


def _draw_dealings(visit: Visit, area: Rect, ship: Ship, place: int) -> None:
    dealings: dict[str, tuple[str, PortCommand]] = {
        "repair": (tr("Repair"), RepairCard(ship.id, place)),
        "sell": (tr("Sell"), SellCard(ship.id, place)),
    }
    for (name, (label, command)), box in zip(dealings.items(), grid(area, 1, 2), strict=True):
        visit.priced(
            visit.order(f"{name} card {place}", box, command, once=True),
            label,
            abs(price_of(visit.world, command)),
        )


def _draw_ring(visit: Visit, rect: Rect, hand: list[Card]) -> None:
    """The colours in the order in which they beat each other, and which of them the chosen three can beat."""
    canvas, held = visit.canvas, Counter(card.colour for card in hand if not card.worn_out)
    kit.plate(canvas, rect, OUTLINE, TRACK)
    for colour, box in zip(RING, grid(rect.inflate(-20, 0), len(RING), 1), strict=True):
        token(canvas, colour, (box.left + 22, box.centery), 15)
        words = tr("{colour} beats {other}", colour=colour_name(colour), other=colour_name(prey_of(colour)))
        canvas.text(words, (box.left + 48, box.centery - 9), 14, TONES[colour][2], "bold", fit=box.width - 48)
        count = tr("{count} in your three", count=held[colour]) if held[colour] else tr("none in your three")
        canvas.text(
            count,
            (box.left + 48, box.centery + 11),
            13,
            BRIGHT if held[colour] else FAINT,
            fit=box.width - 48,
        )


def draw_shop(visit: Visit, rect: Rect) -> None:
    canvas, ship, town, world = visit.canvas, visit.ship, visit.town, visit.world
    assert ship and town
    most = visit.catalogue.tuning.port.most_cards
    note = tr(
        "At the levels that they would have aboard. You carry {count} of {most}.",
        count=len(ship.cards),
        most=most,
    )
    inside = visit.panel(rect, tr("Armoury"), note)
    cards = sorted(town.cards, key=lambda kind: world.armoury.cards[kind].price)
    columns = grid(Rect(inside.topleft, (inside.width, 328)), _ON_SALE, 1, 8)
    for kind, column in zip(visit.page("shop", cards, _ON_SALE, pager(rect)), columns, strict=False):
        card, buy = card_on(world, ship, kind), BuyCard(ship.id, kind)
        face = card_rect(column.width - 2).move_to(midtop=column.move(0, 4).midtop)
        visit.controls.add(Control(f"offer {kind}", tip=card_tip(card), rect=face))
        draw_card(canvas, card, face)
        button = Rect(column.left, face.bottom + 12, column.width, 42)
        visit.priced(visit.order(f"buy {kind}", button, buy), tr("Buy"), price_of(world, buy))
        if any(stowed.kind == kind for stowed in ship.cards):
            canvas.text(tr("Already aboard"), (button.right - 4, button.bottom + 13), 13, QUIET, align=RIGHT)
    aboard = cards_aboard(world, ship)
    _draw_ring(
        visit, Rect(inside.left, inside.bottom - 64, inside.width, 64), [aboard[at] for at in ship.hand]
    )
