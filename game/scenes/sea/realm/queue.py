"""A town's queue: what is being made, what stops it, and what comes after."""

from pygame import Rect

from game.rules.sea.commands import Build, BuyShip, Hurry, Produce
from game.rules.sea.legality import check
from game.rules.sea.towns.advice import advised
from game.rules.sea.towns.production import check_item, cost_of, hurry_price
from game.rules.sea.towns.town import Town
from game.scenes.sea.port.visit import Visit
from game.scenes.sea.realm.items import item_of, picture_of, tip_of
from game.scenes.sea.wording import refused
from game.ui import kit, widgets
from game.ui.canvas import CENTRE
from game.ui.controls import Control, Tip
from game.ui.theme import BAD, BRASS_TONES, BRIGHT, FAINT, GLEAM, HEADING, QUIET, RAISED, TRACK
from game.words import tr, tr_n

_HEAD, _ROW, _SMALL = 176, 44, 24


def draw(visit: Visit, town: Town, rect: Rect) -> None:
    most = visit.catalogue.tuning.town.longest_queue
    kit.panel(visit.canvas, rect, tr("Queue"), tr("{count} of {most}", count=len(town.queue), most=most))
    inside = Rect(rect.left + 10, rect.top + kit.TITLE_BAR + 10, rect.width - 20, rect.height - 54)
    if not town.queue:
        _draw_idle(visit, town, inside)
        return
    times = visit.schedule
    _draw_first(visit, town, Rect(inside.topleft, (inside.width, _HEAD)), times[0])
    step = min(_ROW, (inside.height - _HEAD) // max(1, most - 1))
    for place in range(1, most):
        row = Rect(inside.left, inside.top + _HEAD + 4 + (place - 1) * step, inside.width, step - 4)
        if place < len(town.queue):
            _draw_later(visit, town, row, place, times[place])
        elif place == len(town.queue):
            visit.canvas.text(
                tr("Pick more to follow it."), row.center, 13, FAINT, align=CENTRE, fit=row.width
            )


def _draw_idle(visit: Visit, town: Town, area: Rect) -> None:
    canvas, catalogue = visit.canvas, visit.catalogue
    words = tr("It mints gold until you pick something.") if town.minting else tr("Pick something to make.")
    canvas.paragraph(words, Rect(area.left + 4, area.top, area.width - 8, 40), 14, BRIGHT)
    if name := advised(visit.world, town):
        item, card = item_of(catalogue, name), Rect(area.left, area.top + 46, area.width, 268)
        kit.plate(canvas, card, RAISED, TRACK)
        kit.caption(canvas, tr("The governor advises"), (card.left + 10, card.top + 16), card.width - 20)
        picture = Rect(card.centerx - 48, card.top + 30, 96, 96)
        canvas.image(picture_of(catalogue, name, visit.view.side), picture)
        canvas.text(
            tr(item.name), (card.centerx, card.top + 142), 19, HEADING, "title", CENTRE, fit=card.width - 9
        )
        canvas.paragraph(tr(item.about), Rect(card.left + 10, card.top + 158, card.width - 20, 56), 13)
        button = Rect(card.left + 8, card.bottom - 46, card.width - 16, 38)
        turns = visit.turns_to_finish(name)
        take = visit.order("advice", button, Produce(town.id, (name,)), key="load_cargo")
        label = tr_n("Make it in {n} turn", "Make it in {n} turns", turns) if turns else tr("Make it")
        widgets.button(canvas, visit.controls, take, label, primary=True, size=15)
    if not town.minting:
        tip = Tip(tr("Mint gold"), (tr("Production becomes gold, and the town stops asking for orders."),))
        button = Rect(area.left, area.bottom - 36, area.width, 36)
        mint = visit.order("mint", button, Produce(town.id, ()), key="repair", tip=tip)
        widgets.button(canvas, visit.controls, mint, tr("Mint gold instead"), size=14)


def _draw_first(visit: Visit, town: Town, card: Rect, turns: int | None) -> None:
    canvas, catalogue, name = visit.canvas, visit.catalogue, town.queue[0]
    cost, stall = cost_of(catalogue, name), refused(check_item(visit.world, town, name))
    kit.plate(canvas, card, RAISED, BAD if stall else TRACK)
    picture = Rect(card.left + 6, card.top + 6, 68, 68)
    visit.controls.add(Control("making", tip=tip_of(catalogue, name), why_not=stall, rect=picture))
    canvas.image(picture_of(catalogue, name, visit.view.side), picture)
    left = picture.right + 6
    room = card.right - left - 6
    canvas.text(tr(item_of(catalogue, name).name), (left, card.top + 20), 16, BRIGHT, "bold", fit=room)
    time = tr_n("In {n} turn", "In {n} turns", turns) if turns else tr("Stalled") if stall else tr("Held up")
    canvas.text(time, (left, card.top + 42), 15, GLEAM if turns else BAD, "bold", fit=room)
    canvas.text(
        tr("{stock} of {cost} production", stock=min(town.stock, cost), cost=cost),
        (left, card.top + 62),
        12,
        QUIET,
        fit=room,
    )
    kit.bar(canvas, Rect(card.left + 8, card.top + 80, card.width - 16, 9), town.stock / cost, BRASS_TONES)
    note = Rect(card.left + 8, card.top + 91, card.width - 16, 48)
    canvas.paragraph(stall or tr(item_of(catalogue, name).about), note, 12, BAD if stall else QUIET)
    button = Rect(card.left + 6, card.bottom - 36, card.width - 48, 30)
    _draw_hurry(visit, town, button)
    _draw_remove(visit, town, Rect(card.right - 36, button.top, 30, 30), 0)


def _draw_hurry(visit: Visit, town: Town, button: Rect) -> None:
    """It buys the item outright where that costs no more."""
    name, why = town.queue[0], check(visit.view, Hurry(town.id))
    if why and why.code == "cheaper_outright":
        tip = Tip(tr("Buy"), (tr("Have it at once, for no more than hurrying. The store is kept."),))
        ship = (BuyShip(town.id, name), Produce(town.id, town.queue[1:]))
        orders = ship if name in visit.catalogue.ships else (Build(town.id, name),)
        buy = visit.order("hurry", button, *orders, tip=tip, once=True)
        visit.priced(buy, tr("Buy"), int(why.details["price"]))
        return
    tip = Tip(tr("Hurry"), (tr("Pay for the rest, and have it as your next turn begins."),))
    price = 0 if why and why.code != "too_dear" else hurry_price(visit.world, town)
    visit.priced(visit.order("hurry", button, Hurry(town.id), tip=tip), tr("Hurry"), price)


def _draw_later(visit: Visit, town: Town, row: Rect, place: int, turns: int | None) -> None:
    canvas, catalogue, name, queue = visit.canvas, visit.catalogue, town.queue[place], town.queue
    kit.plate(canvas, row, RAISED, TRACK)
    picture = Rect(row.left + 3, row.top + 2, row.height - 4, row.height - 4)
    canvas.image(picture_of(catalogue, name, visit.view.side), picture)
    remove = Rect(row.right - _SMALL - 5, row.centery - _SMALL // 2, _SMALL, _SMALL)
    sooner, left = remove.move(-_SMALL - 4, 0), picture.right + 5
    title = tr(item_of(catalogue, name).name)
    canvas.text(title, (left, row.centery - 8), 13, BRIGHT, "bold", fit=sooner.left - left - 3)
    time = tr_n("In {n} turn", "In {n} turns", turns) if turns else tr("Held up")
    canvas.text(time, (left, row.centery + 9), 12, QUIET if turns else BAD, fit=sooner.left - left - 3)
    swapped = (*queue[: place - 1], name, queue[place - 1], *queue[place + 1 :])
    tip = Tip(tr("Make it sooner"))
    control = visit.order(f"sooner {place}", sooner, Produce(town.id, swapped), tip=tip, once=True)
    widgets.button(canvas, visit.controls, control, "↑", size=14)
    _draw_remove(visit, town, remove, place)


def _draw_remove(visit: Visit, town: Town, rect: Rect, place: int) -> None:
    rest = Produce(town.id, town.queue[:place] + town.queue[place + 1 :])
    tip = Tip(tr("Remove"), (tr("The production in store is kept for whatever comes first."),))
    remove = visit.order(f"remove {place}", rect, rest, tip=tip, once=True)
    widgets.button(visit.canvas, visit.controls, remove, "×")
