"""The company's orbital fleet: commissioning, repairing and rearming."""

from functools import partial

from pygame import Rect

from game.render.fleet.sprites import emblem
from game.render.palette import SIDE_TONES
from game.rules.campaign.battles import is_on_ground
from game.rules.campaign.commands import Commission, Rearm, Repair
from game.rules.campaign.company import LARGEST_FLEET, Vessel
from game.rules.campaign.port import fleet_use, on_sale
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import View
from game.rules.fleet.register import Listing
from game.rules.fleet.tuning import RATINGS
from game.scenes.campaign.tab_context import TabContext
from game.scenes.fleet import sheet, wording
from game.ui import kit, widgets
from game.ui.canvas import RIGHT
from game.ui.controls import Control, Tip
from game.ui.grid import grid
from game.ui.theme import ACCENT, BAD, BRASS_TONES, BRIGHT, GLEAM, OUTLINE, QUIET
from game.words import tr, tr_later, tr_n

_ON_SALE = 16
_IN_HANGARS = tr_later(
    "Small craft fight only while your ships have room for them. The rest wait in reserve."
)
_LIMITS = {
    "points": (
        tr_later("Command points"),
        tr_later("What the next battle in orbit allows in play. The rest waits in reserve."),
    ),
    "fighters": (tr_later("Fighters"), _IN_HANGARS),
    "shuttles": (tr_later("Shuttles"), _IN_HANGARS),
}


class FleetTab:
    def __init__(self) -> None:
        self.chosen: int | str = 0
        """A place in the fleet, or a model in the yard."""
        self._first = 0

    def draw(self, context: TabContext, room: Rect) -> None:
        fleet, models = context.company.fleet, on_sale(context.war)
        if isinstance(self.chosen, int) and self.chosen >= len(fleet):
            self.chosen = models[0].id if models else 0
        self._draw_fleet(context, Rect(room.left, room.top, 420, room.height))
        self._draw_yard(context, Rect(room.left + 798, room.top, 458, room.height), models)
        rect = Rect(room.left + 430, room.top, 358, room.height)
        foot = Rect(rect.left + 14, rect.bottom - 54, rect.width - 28, 40)
        if isinstance(self.chosen, str):
            listing = context.war.register.models[self.chosen]
            _draw_page(context, rect, listing, listing.rules.group)
            tip = Tip(tr("Commission"), (tr("A ship, or a whole squadron, joins the fleet."),))
            context.button("commission", foot, Commission(listing.id), tr("Commission"), tip)
        elif fleet:
            vessel, (repair, rearm) = fleet[self.chosen], grid(foot, 2, 1)
            listing = context.war.register.models[vessel.model]
            _draw_page(context, rect, listing, vessel.craft)
            tip = Tip(
                tr("Repair"), (tr("Mends the hull, and replaces lost craft."), _condition(listing, vessel))
            )
            worn = vessel.hull < 100 or vessel.craft < listing.rules.group
            context.button("repair", repair, Repair(self.chosen), tr("Repair"), tip, due=worn)
            tip = Tip(tr("Rearm"), (tr("Replaces the missiles and torpedoes that it has fired."),))
            context.button(
                "rearm", rearm, Rearm(self.chosen), tr("Rearm"), tip, due=bool(vessel.salvos_spent)
            )

    def _draw_fleet(self, context: TabContext, rect: Rect) -> None:
        canvas, war, fleet = context.canvas, context.war, context.company.fleet
        kit.panel(
            canvas, rect, tr("The fleet"), tr("{count} of {most}", count=len(fleet), most=LARGEST_FLEET)
        )
        if not fleet:
            words = tr("You have no ship. The cheapest one is free.")
            canvas.paragraph(words, rect.inflate(-32, -110), 16)
        room = Rect(rect.left + 10, rect.top + 43, rect.width - 20, rect.height - 112)
        boxes = grid(room, 1 + (len(fleet) > 8), max(8, -(-len(fleet) // 2)), 3)
        for (place, vessel), box in zip(enumerate(fleet), boxes, strict=False):
            listing = war.register.models[vessel.model]
            state = _condition(listing, vessel)
            tip = Tip(tr(listing.name), (state,), f"fleet/{listing.id}")
            control = Control(f"vessel {place}", partial(setattr, self, "chosen", place), tip=tip, rect=box)
            widgets.tile(canvas, context.controls, control, chosen=place == self.chosen)
            frame = Rect(box.left + 4, box.top + 3, box.width // 4, box.height - 6)
            sheet.picture(canvas, sheet.look_of(listing, PLAYER, vessel.craft), frame)
            left, wide = frame.right + 10, box.width > 300
            width = 130 if wide else box.right - left - 8
            canvas.text(
                wording.called(listing, vessel.craft), (left, box.centery - 6), 14, BRIGHT, "bold", fit=width
            )
            share = vessel.hull * vessel.craft / (100 * listing.rules.group)
            kit.bar(canvas, Rect(left + 1, box.centery + 7, width - 2, 5), share, SIDE_TONES[PLAYER])
            if wide:
                colour = ACCENT if share < 1 or vessel.salvos_spent else QUIET
                canvas.text(
                    state, (box.right - 10, box.centery), 12, colour, align=RIGHT, fit=box.right - left - 150
                )
        uses = fleet_use(war)
        gauges = grid(Rect(rect.left + 14, rect.bottom - 64, rect.width - 28, 54), len(uses), 1, 14)
        for (name, use), box in zip(uses.items(), gauges, strict=True):
            label, about = map(tr, _LIMITS[name])
            context.controls.add(Control(f"limit {name}", tip=Tip(label, (about,)), rect=box))
            kit.caption(canvas, label, (box.left, box.top + 9), box.width)
            colour = BAD if use.free < 0 else BRIGHT
            canvas.text(f"{use.used} / {use.limit}", (box.left, box.top + 27), 15, colour, "bold")
            kit.bar(
                canvas,
                Rect(box.left + 1, box.top + 41, box.width - 2, 6),
                use.used / max(1, use.limit),
                BRASS_TONES,
            )

    def _draw_yard(self, context: TabContext, rect: Rect, models: list[Listing]) -> None:
        canvas = context.canvas
        kit.panel(canvas, rect, tr("The yard"))
        if len(models) > _ON_SALE:
            following = self._first + _ON_SALE if models[self._first + _ON_SALE :] else 0
            more = Control(
                "more models",
                partial(setattr, self, "_first", following),
                rect=Rect(rect.right - 100, rect.top + 5, 90, 25),
            )
            widgets.button(canvas, context.controls, more, tr("More ›"), size=13)
        boxes = grid(
            Rect(rect.left + 10, rect.top + 43, rect.width - 20, rect.height - 53), 2, _ON_SALE // 2, 4
        )
        for listing, box in zip(models[self._first :], boxes, strict=False):
            chosen, purchase = listing.id == self.chosen, Commission(listing.id)
            control = Control(f"model {listing.id}", partial(setattr, self, "chosen", listing.id), rect=box)
            widgets.tile(canvas, context.controls, control, chosen=chosen)
            frame = Rect(box.left + 5, box.top + 4, 78, box.height - 8)
            sheet.picture(canvas, sheet.look_of(listing, PLAYER, listing.rules.group), frame)
            left, name = frame.right + 8, wording.called(listing, listing.rules.group)
            canvas.text(
                name,
                (left, box.centery - 11),
                14,
                GLEAM if chosen else BRIGHT,
                "bold",
                fit=box.right - left - 6,
            )
            context.price(purchase, (left, box.centery + 12), 0, grey=bool(context.host.why_not(purchase)))


def is_next(war: View) -> bool:
    """The company is making ready for a battle in orbit."""
    return war.progress.camp and not is_on_ground(war.progress, war.progress.queue[0])


def _condition(listing: Listing, vessel: Vessel) -> str:
    faults = []
    if vessel.hull < 100:
        faults.append(tr("Hull {percent}%", percent=vessel.hull))
    if lost := listing.rules.group - vessel.craft:
        faults.append(tr_n("{n} lost", "{n} lost", lost))
    if spent := len(vessel.salvos_spent):
        faults.append(tr_n("{n} salvo spent", "{n} salvos spent", spent))
    return " · ".join(faults) or tr("Ready")


def _draw_page(context: TabContext, rect: Rect, listing: Listing, craft: int) -> None:
    canvas, left, width = context.canvas, rect.left + 16, rect.width - 32
    kit.panel(canvas, rect, tr(listing.name), wording.ship_class(listing))
    frame = Rect(left, rect.top + 46, width, 110)
    canvas.fill(OUTLINE, frame)
    sheet.picture(canvas, sheet.look_of(listing, PLAYER, craft), frame.inflate(-16, -12), 2)
    canvas.paragraph(tr(listing.lore), Rect(left, frame.bottom + 6, width, 56), 13)
    rows, table = list(sheet.rating_rows(listing)), Rect(left, frame.bottom + 66, width, 180)
    tip = Tip(tr("Ratings"), (tr("From one to five. The exact figures are sealed."),), f"fleet/{listing.id}")
    context.controls.add(Control("ratings", tip=tip, rect=table))
    step = min(24, table.height / len(rows))
    for number, (picture, label, figure) in enumerate(rows):
        y = table.top + step * (number + 0.5)
        if picture:
            canvas.image(emblem(picture), Rect(left, y - 9, 18, 18))
        canvas.text(label, (left + 24 * bool(picture), y), 14, QUIET, fit=width - 100)
        kit.pips(canvas, (table.right, y), figure.rating, RATINGS)
    facts = [tr_n("Takes {n} command point", "Takes {n} command points", listing.command_points)]
    if listing.fighter_room or listing.shuttle_room:
        fighters, shuttles = listing.fighter_room, listing.shuttle_room
        facts.append(
            tr("Room for {fighters} fighters and {shuttles} shuttles", fighters=fighters, shuttles=shuttles)
        )
    for number, fact in enumerate(facts):
        canvas.text(fact, (left, table.bottom + 14 + 19 * number), 13, QUIET, fit=width)
