"""What only a port's owner can order: buildings and new ships."""

from pygame import Rect

from game.render.vessels import PICTURE_SIZE, vessel_picture
from game.rules.sea.catalogue import ShipKind
from game.rules.sea.commands import Build, BuyShip
from game.rules.sea.trade.port import income
from game.scenes.sea.port.outfit import raises
from game.scenes.sea.port.pictures import mark, ware
from game.scenes.sea.port.visit import Visit, pager
from game.scenes.sea.realm.items import tip_of
from game.scenes.sea.wording import use_of
from game.ui import kit
from game.ui.canvas import CENTRE, RIGHT
from game.ui.controls import Tip
from game.ui.grid import grid
from game.ui.theme import BRIGHT, HEADING, QUIET, RAISED, TRACK
from game.words import tr, tr_later

_BUILDINGS, _SHIPS = 15, 4
_NOT_OURS = tr_later("This port is not yours, so you can order nothing here.")
_NUMBERS = {
    "durability": tr_later("Hull"),
    "hold": tr_later("Hold"),
    "power": tr_later("Power"),
    "armour": tr_later("Armour"),
    "range": tr_later("Range"),
    "speed": tr_later("Speed"),
    "sight": tr_later("Sight"),
    "berths": tr_later("Berths"),
}


def draw_town(visit: Visit, rect: Rect) -> None:
    town, table, side = visit.town, visit.catalogue.buildings, visit.view.side
    assert town
    takings = tr(
        "Bought outright, and ready at once. The town pays you {income} gold a round.",
        income=income(visit.world, town),
    )
    inside = visit.panel(rect, tr("Works"), takings if town.side == side else tr(_NOT_OURS))
    # Those that raise cards come first, so that each stands beside the one that builds on it.
    ordered = sorted(
        (name for name in table if table[name].for_sale),
        key=lambda name: (not table[name].level, bool(table[name].level and table[name].requires)),
    )
    names = visit.page("buildings", ordered, _BUILDINGS, pager(rect))
    down_the_columns = sorted(grid(inside, 3, _BUILDINGS // 3), key=lambda box: box.topleft)
    for name, box in zip(names, down_the_columns, strict=False):
        building, built = table[name], name in town.buildings
        about, tip = use_of(visit.world, town, name) if town.side == side else tr(building.about), None
        if about != tr(building.about):
            tip = Tip(tr(building.name), (tr(building.about),))
        elif building.types and visit.ship:
            tip = Tip(tr(building.name), raises(visit, visit.ship, building))
        control = visit.order(f"build {name}", box, Build(town.id, name), tip=tip)
        visit.offer(
            control,
            ware("buildings", name),
            tr(building.name),
            about,
            tr("Built") if built else building.price,
        )


def draw_shipyard(visit: Visit, rect: Rect) -> None:
    canvas, town, table = visit.canvas, visit.town, visit.catalogue.ships
    assert town
    count, most = len(visit.view.fleet), visit.catalogue.tuning.port.most_ships
    note = tr(
        "You have {count} of {most} ships. A new one can be laden at once, and sails next turn.",
        count=count,
        most=most,
    )
    inside = visit.panel(rect, tr("Shipyard"), note if town.side == visit.view.side else tr(_NOT_OURS))
    for name, box in zip(
        visit.page("ships", list(table), _SHIPS, pager(rect)), grid(inside, _SHIPS, 1, 8), strict=False
    ):
        kind = table[name]
        kit.plate(canvas, box, RAISED, TRACK)
        picture = Rect((0, 0), PICTURE_SIZE).scale_by(0.5).move_to(midtop=box.midtop)
        canvas.image(vessel_picture(name, visit.view.side).image, picture)
        canvas.text(
            tr(kind.name), (box.centerx, box.top + 182), 20, HEADING, "title", CENTRE, fit=box.width - 16
        )
        canvas.paragraph(tr(kind.about), Rect(box.left + 12, box.top + 197, box.width - 24, 42), 13)
        _draw_numbers(visit, Rect(box.left + 12, box.top + 242, box.width - 24, 112), kind)
        cards = ", ".join(tr(visit.world.armoury.cards[card].name) for card in kind.cards)
        button = Rect(box.left + 10, box.bottom - 46, box.width - 20, 36)
        tip = tip_of(visit.catalogue, name, tr("It comes with a captain, and carries {cards}.", cards=cards))
        visit.priced(
            visit.order(f"launch {name}", button, BuyShip(town.id, name), tip=tip), tr("Buy"), kind.price
        )


def _draw_numbers(visit: Visit, area: Rect, kind: ShipKind) -> None:
    for (name, label), box in zip(_NUMBERS.items(), grid(area.inflate(4, 0), 2, 4, 8), strict=True):
        visit.canvas.image(
            mark("embark" if name == "berths" else name), Rect(box.left, box.centery - 10, 20, 20)
        )
        visit.canvas.text(tr(label), (box.left + 24, box.centery), 12, QUIET, fit=box.width - 42)
        visit.canvas.text(str(getattr(kind, name)), (box.right - 2, box.centery), 14, BRIGHT, "bold", RIGHT)
