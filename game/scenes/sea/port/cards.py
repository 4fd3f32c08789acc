"""The cards aboard, with the choice of three, and the port's card shop."""

from collections import Counter
from functools import partial

from game import ui
from game.rules.duel.cards import Card
from game.rules.duel.colours import RING, Colour, prey_of
from game.rules.sea.commands import BuyCard, PortCommand, RepairCard, SellCard
from game.rules.sea.sailing.rigging import card_on, cards_aboard
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.trade.estimates import hand_with
from game.rules.sea.trade.port import price_of
from game.scenes.duel.card_face import CardFace
from game.scenes.duel.colour_names import colour_name
from game.scenes.duel.tokens import TONES, Token
from game.scenes.duel.wording import card_tip
from game.scenes.parts.gold import priced_button
from game.scenes.parts.shop import GAP, shop_panel
from game.scenes.sea.port.visit import Visit
from game.ui.theme import BRIGHT, FAINT, GLEAM, PANEL, QUIET, TRACK
from game.words import tr


def cards_tab(visit: Visit) -> ui.Node:
    ship, pager = visit.ship, visit.pager("cards", 1, 6)
    assert ship
    cards = cards_aboard(visit.world, ship)

    def slot(place: int) -> ui.Node:
        if place < len(cards):
            return _card_aboard(visit, ship, place, cards[place])
        words = ui.Text(tr("Room for a spare"), 14, FAINT).align(ui.CENTRE).grow()
        return ui.Plate(words, colour=PANEL, edge=TRACK, inset=(4, 4)).tall(202).align(y=ui.TOP)

    slots = pager.grid(range(max(len(cards), visit.catalogue.tuning.port.most_cards)), slot, GAP)
    note = tr("Three fight. A spare that you choose replaces the weakest, or one that you chose first.")
    return shop_panel(tr("Cards aboard"), note, slots.grow(), _ring(visit, ship), pager=pager)


def _card_aboard(visit: Visit, ship: Ship, place: int, card: Card) -> ui.Node:
    name, memory = f"card {place}", visit.memory
    if fights := place in ship.hand and not card.worn_out:
        marked, has_spare = place == memory.leaving, len(ship.cards) > len(ship.hand)
        why_not = "" if has_spare else tr("There is no spare to swap it for. Armouries sell them.")
        mark = partial(setattr, memory, "leaving", None if marked else place)
        control = ui.Control(name, mark, tip=card_tip(card), why_not=why_not)
        chip = ui.Chip(tr("Swap for which?"), BRIGHT) if marked else ui.Chip(tr("Fights"), GLEAM)
    else:
        control = visit.order(name, hand_with(visit.world, ship, place, memory.leaving), tip=card_tip(card))
        chip = ui.Chip(tr("Spare"), QUIET)

    def deal(verb: str, label: str, command: PortCommand) -> ui.Node:
        order = visit.order(f"{verb} {name}", command, once=True)
        return priced_button(order, label, abs(price_of(visit.world, command))).tall(35)

    face = ui.Highlight(control, CardFace(card), BRIGHT, chosen=fights).pad(2, top=3)
    return ui.Column(
        ui.Column(face, chip.pad(y=4)).control(control),
        deal("repair", tr("Repair"), RepairCard(ship.id, place)),
        deal("sell", tr("Sell"), SellCard(ship.id, place)),
    )


def armoury_tab(visit: Visit) -> ui.Node:
    ship, town, pager = visit.ship, visit.town, visit.pager("shop", 1, 5)
    assert ship and town
    kinds = sorted(town.cards, key=lambda kind: visit.world.armoury.cards[kind].price)
    cards = pager.grid(kinds, partial(_card_on_sale, visit, ship), GAP)
    note = tr(
        "At the levels that they would have aboard. You carry {count} of {most}.",
        count=len(ship.cards),
        most=visit.catalogue.tuning.port.most_cards,
    )
    return shop_panel(tr("Armoury"), note, cards.grow(), _ring(visit, ship), pager=pager)


def _card_on_sale(visit: Visit, ship: Ship, kind: str) -> ui.Node:
    card, buy = card_on(visit.world, ship, kind), BuyCard(ship.id, kind)
    aboard = any(stowed.kind == kind for stowed in ship.cards)
    return ui.Column(
        CardFace(card).tip(f"offer {kind}", card_tip(card)).pad(y=4),
        priced_button(visit.order(f"buy {kind}", buy), tr("Buy"), price_of(visit.world, buy)).tall(42),
        aboard and ui.Note(tr("Already aboard"), 13).align(ui.RIGHT).pad(4),
    )


def _ring(visit: Visit, ship: Ship) -> ui.Node:
    """The colours in the order in which they beat each other, and which of them the chosen three can beat."""
    cards = cards_aboard(visit.world, ship)
    held = Counter(cards[at].colour for at in ship.hand if not cards[at].worn_out)

    def entry(colour: Colour) -> ui.Node:
        beats = tr("{colour} beats {other}", colour=colour_name(colour), other=colour_name(prey_of(colour)))
        count = ui.Text(tr("none in your three"), 13, FAINT)
        if held[colour]:
            count = ui.Text(tr("{count} in your three", count=held[colour]), 13)
        words = ui.Column(ui.Bold(beats, 14, TONES[colour][2]), count, gap=1)
        return ui.Row(Token(colour, 15), words.grow(), gap=8)

    return ui.Plate(ui.Row(*map(entry, RING), even=True), edge=TRACK, inset=(14, 13))
