"""A town's queue: what is being made, what stops it, and what comes after."""

from game import ui
from game.rules.sea.commands import Build, BuyShip, Hurry, Produce
from game.rules.sea.legality import check
from game.rules.sea.towns.advice import advised
from game.rules.sea.towns.production import check_item, cost_of, hurry_price
from game.rules.sea.towns.town import Town
from game.scenes.parts.gold import priced_button
from game.scenes.sea.port.visit import Visit
from game.scenes.sea.realm.items import in_turns, item_of, picture_of, tip_of
from game.scenes.sea.wording import refused
from game.ui.theme import BAD, BRASS_TONES, BRIGHT, FAINT, GLEAM, QUIET, RAISED, TRACK
from game.words import tr, tr_n


def queue_panel(visit: Visit, town: Town) -> ui.Node:
    count, most = len(town.queue), visit.catalogue.tuning.town.longest_queue
    note = tr("{count} of {most}", count=count, most=most)
    if not count:
        return ui.Panel(*_idle(visit, town), title=tr("Queue"), note=note, inset=(10, 10))
    later = [_later(visit, town, place) for place in range(1, count)]
    more = count < most and ui.Text(tr("Pick more to follow it."), 13, FAINT).align(ui.CENTRE)
    rest = ui.Grid([*later, more], columns=1, rows=max(5, most - 1), gap=4)
    return ui.Panel(_first(visit, town), rest.grow(), title=tr("Queue"), note=note, inset=(10, 10))


def _idle(visit: Visit, town: Town) -> list[ui.Child]:
    words = tr("It mints gold until you pick something.") if town.minting else tr("Pick something to make.")
    name = advised(visit.world, town)
    tip = ui.Tip(tr("Mint gold"), (tr("Production becomes gold, and the town stops asking for orders."),))
    mint = visit.order("mint", Produce(town.id, ()), key="repair", tip=tip)
    return [
        ui.Paragraph(words, 14, BRIGHT).tall(40).pad(4),
        _advice(visit, town, name) if name else None,
        ui.Space(),
        not town.minting and ui.Button(mint, tr("Mint gold instead"), 14).tall(36),
    ]


def _advice(visit: Visit, town: Town, name: str) -> ui.Node:
    item, turns = item_of(visit.catalogue, name), visit.turns_to_finish(name)
    take = visit.order("advice", Produce(town.id, (name,)), key="load_cargo")
    label = tr_n("Make it in {n} turn", "Make it in {n} turns", turns) if turns else tr("Make it")
    return ui.Plate(
        ui.Caption(tr("The governor advises")),
        _picture(visit, name).tall(96),
        ui.Heading(tr(item.name), 19).align(ui.CENTRE),
        ui.Paragraph(tr(item.about), 13).tall(56),
        ui.Button(take, label, 15, primary=True).tall(38),
        colour=RAISED,
        edge=TRACK,
        inset=(9, 8),
    )


def _first(visit: Visit, town: Town) -> ui.Node:
    catalogue, name, turns = visit.catalogue, town.queue[0], visit.schedule[0]
    item, cost = item_of(catalogue, name), cost_of(catalogue, name)
    stall = refused(check_item(visit.world, town, name))
    picture = _picture(visit, name).control(ui.Control("making", tip=tip_of(catalogue, name), why_not=stall))
    words = ui.Column(
        ui.Bold(tr(item.name), 16),
        ui.Bold(tr("Stalled") if stall and not turns else in_turns(turns), 15, GLEAM if turns else BAD),
        ui.Note(tr("{stock} of {cost} production", stock=min(town.stock, cost), cost=cost), 12),
        gap=2,
    )
    return ui.Plate(
        ui.Row(picture.size(68), words.grow(), y=ui.CENTRE),
        ui.Bar(town.stock / cost, BRASS_TONES, 9),
        ui.Paragraph(stall or tr(item.about), 12, BAD if stall else QUIET).tall(48),
        ui.Row(_hurry_button(visit, town).grow(), _remove_button(visit, town, 0).size(30)),
        colour=RAISED,
        edge=BAD if stall else TRACK,
        gap=4,
    )


def _hurry_button(visit: Visit, town: Town) -> ui.Node:
    """It buys the item outright where that costs no more."""
    name, why = town.queue[0], check(visit.view, Hurry(town.id))
    if why and why.code == "cheaper_outright":
        tip = ui.Tip(tr("Buy"), (tr("Have it at once, for no more than hurrying. The store is kept."),))
        ship = (BuyShip(town.id, name), Produce(town.id, town.queue[1:]))
        orders = ship if name in visit.catalogue.ships else (Build(town.id, name),)
        buy = visit.order("hurry", *orders, tip=tip, once=True)
        return priced_button(buy, tr("Buy"), int(why.details["price"]))
    tip = ui.Tip(tr("Hurry"), (tr("Pay for the rest, and have it as your next turn begins."),))
    price = 0 if why and why.code != "too_dear" else hurry_price(visit.world, town)
    return priced_button(visit.order("hurry", Hurry(town.id), tip=tip), tr("Hurry"), price)


def _later(visit: Visit, town: Town, place: int) -> ui.Node:
    name, queue, turns = town.queue[place], town.queue, visit.schedule[place]
    title = ui.Bold(tr(item_of(visit.catalogue, name).name), 13)
    words = ui.Column(title, ui.Text(in_turns(turns), 12, QUIET if turns else BAD), gap=-1)
    swapped = (*queue[: place - 1], name, queue[place - 1], *queue[place + 1 :])
    sooner = visit.order(
        f"sooner {place}", Produce(town.id, swapped), tip=ui.Tip(tr("Make it sooner")), once=True
    )
    buttons = ui.Button(sooner, "↑", 14).size(24), _remove_button(visit, town, place).size(24)
    row = ui.Row(_picture(visit, name).wide(36), words.align(y=ui.CENTRE).grow(), *buttons, gap=4)
    return ui.Plate(row.grow(), colour=RAISED, edge=TRACK, inset=(4, 2))


def _remove_button(visit: Visit, town: Town, place: int) -> ui.Node:
    rest = Produce(town.id, town.queue[:place] + town.queue[place + 1 :])
    tip = ui.Tip(tr("Remove"), (tr("The production in store is kept for whatever comes first."),))
    return ui.Button(visit.order(f"remove {place}", rest, tip=tip, once=True), "×")


def _picture(visit: Visit, name: str) -> ui.Node:
    return ui.Image(picture_of(visit.catalogue, name, visit.view.side))
