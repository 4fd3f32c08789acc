"""The company's orbital fleet: commissioning, repairing and rearming."""

from functools import partial
from itertools import starmap

from game import ui
from game.render.palette import SIDE_TONES
from game.rules.campaign.commands import Commission, Rearm, Repair
from game.rules.campaign.company import LARGEST_FLEET, Vessel
from game.rules.campaign.port import fleet_use, on_sale, price_of
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import View
from game.rules.fleet.register import Listing
from game.rules.fleet.room import Use
from game.scenes.campaign.tab_context import TabContext
from game.scenes.fleet import sheet, wording
from game.scenes.fleet.model_page import model_page
from game.scenes.parts.gold import gold
from game.scenes.parts.shop import GAP, shop_panel
from game.ui.theme import ACCENT, BAD, BRASS_TONES, QUIET
from game.words import tr, tr_later, tr_n

_ROWS = 8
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
        self._pager = ui.Pager("models", _ROWS, columns=2)

    def content(self, context: TabContext) -> ui.Node:
        fleet, models = context.company.fleet, on_sale(context.war)
        if isinstance(self.chosen, int) and self.chosen >= len(fleet):
            self.chosen = models[0].id if models else 0
        offers = self._pager.grid(models, partial(self._offer, context), gap=4)
        yard = shop_panel(tr("The yard"), "", offers.grow(), pager=self._pager)
        return ui.Row(self._fleet(context).wide(420), self._details(context).grow(), yard.wide(458), gap=GAP)

    def _fleet(self, context: TabContext) -> ui.Node:
        fleet = context.company.fleet
        tiles = (self._vessel(context, place) for place in range(len(fleet)))
        grid = ui.Grid(tiles, columns=1 + (len(fleet) > _ROWS), rows=_ROWS, gap=3)
        listed = grid if fleet else ui.Paragraph(tr("You have no ship. The cheapest one is free."), 16)
        limits = ui.Row(*starmap(_limit, fleet_use(context.war).items()), gap=14, even=True)
        count = tr("{count} of {most}", count=len(fleet), most=LARGEST_FLEET)
        return shop_panel(tr("The fleet"), count, listed.grow(), limits.pad(3, 3))

    def _vessel(self, context: TabContext, place: int) -> ui.Node:
        vessel, wide = context.company.fleet[place], len(context.company.fleet) <= _ROWS
        listing = context.war.register.models[vessel.model]
        state, share = condition_of(listing, vessel), soundness(listing, vessel)
        name, bar = ui.Bold(wording.called(listing, vessel.craft)), ui.Bar(share, SIDE_TONES[PLAYER], 5)
        colour = ACCENT if share < 1 or vessel.salvos_spent else QUIET
        row = ui.Row(
            sheet.portrait(listing, PLAYER, vessel.craft).wide(96 if wide else 48),
            ui.Column(name, bar, gap=1).wide(126).align(y=ui.CENTRE),
            wide and ui.Text(state, 12, colour).align(ui.RIGHT).grow(),
            gap=8,
        )
        tip = ui.Tip(tr(listing.name), (state,), wording.topic(listing))
        control = ui.Control(f"vessel {place}", partial(setattr, self, "chosen", place), tip=tip)
        return ui.Tile(control, row, chosen=place == self.chosen, inset=(6, 2))

    def _offer(self, context: TabContext, listing: Listing) -> ui.Node:
        purchase, group = Commission(listing.id), listing.rules.group
        price = gold(price_of(context.war, purchase), grey=bool(context.why_not(purchase)))
        words = ui.Column(ui.Bold(wording.called(listing, group)), price, gap=2).align(y=ui.CENTRE)
        row = ui.Row(sheet.portrait(listing, PLAYER, group).wide(78), words.grow(), gap=8)
        control = ui.Control(f"model {listing.id}", partial(setattr, self, "chosen", listing.id))
        return ui.Tile(control, row, chosen=listing.id == self.chosen, inset=(5, 4))

    def _details(self, context: TabContext) -> ui.Node:
        war, chosen = context.war, self.chosen
        if isinstance(chosen, str):
            listing = war.register.models[chosen]
            tip = ui.Tip(tr("Commission"), (tr("A ship, or a whole squadron, joins the fleet."),))
            commission = context.button("commission", Commission(chosen), tip)
            return _page(war, listing, listing.rules.group, commission)
        if not context.company.fleet:
            return ui.Space()
        vessel = context.company.fleet[chosen]
        listing = war.register.models[vessel.model]
        tip = ui.Tip(
            tr("Repair"), (tr("Mends the hull, and replaces lost craft."), condition_of(listing, vessel))
        )
        worn = vessel.hull < 100 or vessel.craft < listing.rules.group
        repair = context.button("repair", Repair(chosen), tip, due=worn)
        tip = ui.Tip(tr("Rearm"), (tr("Replaces the missiles and torpedoes that it has fired."),))
        rearm = context.button("rearm", Rearm(chosen), tip, due=bool(vessel.salvos_spent))
        return _page(war, listing, vessel.craft, repair, rearm)


def is_next(war: View) -> bool:
    """The company is making ready for a battle in orbit."""
    progress = war.progress
    return progress.camp and bool(progress.queue) and progress.theatre_of(progress.queue[0]) == "fleet"


def soundness(listing: Listing, vessel: Vessel) -> float:
    """The share that is left of its craft and their hulls."""
    return vessel.hull * vessel.craft / (100 * listing.rules.group)


def condition_of(listing: Listing, vessel: Vessel) -> str:
    faults = []
    if vessel.hull < 100:
        faults.append(tr("Hull {percent}%", percent=vessel.hull))
    if lost := listing.rules.group - vessel.craft:
        faults.append(tr_n("{n} lost", "{n} lost", lost))
    if spent := len(vessel.salvos_spent):
        faults.append(tr_n("{n} salvo spent", "{n} salvos spent", spent))
    return " · ".join(faults) or tr("Ready")


def _limit(name: str, use: Use) -> ui.Node:
    label, about = map(tr, _LIMITS[name])
    figures = ui.Bold(f"{use.used} / {use.limit}", 15, BAD if use.free < 0 else None)
    bar = ui.Bar(use.used / max(1, use.limit), BRASS_TONES, 6)
    return ui.Column(ui.Caption(label), figures, bar, gap=1).tip(f"limit {name}", ui.Tip(label, (about,)))


def _page(war: View, listing: Listing, craft: int, *buttons: ui.Node) -> ui.Node:
    tip = ui.Tip(
        tr("Ratings"), (tr("From one to five. The exact figures are sealed."),), wording.topic(listing)
    )
    fighters, shuttles = listing.fighter_room, listing.shuttle_room
    room = tr("Room for {fighters} fighters and {shuttles} shuttles", fighters=fighters, shuttles=shuttles)
    facts = ui.Column(
        ui.Caption(tip.title).tip("ratings", tip),
        sheet.ratings(war.register, listing).grow(),
        ui.Note(tr_n("Takes {n} command point", "Takes {n} command points", listing.command_points), 13),
        bool(fighters or shuttles) and ui.Note(room, 13),
        gap=1,
    )
    return model_page(listing, PLAYER, craft, facts.grow(), ui.Row(*buttons, even=True).tall(38))
