"""What the chart has done to a ground battle, and rows of those who fight it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game import ui
from game.rules.campaign.company import Vessel
from game.rules.campaign.cues import Strengthen
from game.rules.campaign.script import Hardship
from game.rules.campaign.war import Battery
from game.rules.fleet.register import Listing, Register
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.scenario import Placement
from game.rules.ground.unit import Character
from game.scenes.campaign.advantage_wording import strengthening
from game.scenes.fleet import sheet
from game.scenes.ground.portraits import heads
from game.scenes.parts.pictures import mark, with_count
from game.ui.theme import BAD, FAINT, GOOD, OUTLINE, QUIET
from game.words import tr, tr_later, tr_n

_ROW, _MOST_HEADS, _MOST_HULLS = 52, 10, 8
_HELP = {
    "breach": tr_later("Shell the site until its fortress or its walls fall."),
    "orbit": tr_later("Lift the fleet, and win orbit first."),
}


class Term(NamedTuple):
    picture: str
    title: str
    figure: str
    favours: bool
    """The side that lands."""
    why: tuple[str, ...]


def terms_of(breached: int, vigour: int, batteries: Sequence[Battery], *, seen: bool = True) -> list[Term]:
    """Of a site that is not `seen`, neither the walls nor the garrison are known."""
    guns = tuple(
        tr_n(
            "{name}: {n} shell of strength {strength}",
            "{name}: {n} shells of strength {strength}",
            gun.shells,
            name=tr(gun.name) or tr("Ships offshore"),
            strength=gun.strength,
        )
        for gun in batteries[:8]
    )
    partly = tr("{percent}% open", percent=breached) if breached else tr("No wall is down")
    breach = tr("Wide open") if breached == 100 else partly
    hurt = tr("At {percent}% of its hit points", percent=vigour) if vigour < 100 else tr("Unhurt")
    if not seen:
        breach = hurt = tr("Out of sight")
    salvos = tr_n("{n} salvo", "{n} salvos", len(batteries)) if batteries else tr("No gun is in range")
    rubble = tr("Walls and fortresses that your guns destroy on the chart are rubble on the field.")
    shelled = tr("Shell the troops on the site, and its garrison begins as hurt as they are.")
    support = tr("Each of your ships and guns that has the site in range gives a salvo to call down.")
    return [
        Term("fortress", tr("Breach"), breach, breached > 0, (rubble,)),
        Term("army", tr("Garrison"), hurt, vigour < 100, (shelled,)),
        Term("bombard", tr("Fire support"), salvos, bool(batteries), (support, *guns)),
    ]


def term_row(term: Term) -> ui.Node:
    figure = ui.Bold(term.figure, 15, GOOD if term.favours else QUIET)
    words = ui.Column(ui.Caption(term.title), figure, gap=0)
    row = ui.Row(ui.Image(mark(term.picture), 36, faded=not term.favours), words.grow(), gap=10)
    return row.tip(f"term {term.picture}", ui.Tip(term.title, term.why))


def hardship_row(hardship: Hardship) -> ui.Node:
    """What it costs, and what would end it."""
    wounds, salvos = hardship.wounds, hardship.salvos
    costs = (
        strengthening(Strengthen(levels=hardship.levels, forces=hardship.forces)),
        tr("heroes land {percent}% wounded", percent=wounds) * bool(wounds),
        tr_n("{n} enemy salvo", "{n} enemy salvos", salvos) * bool(salvos),
    )
    cost = ", ".join(filter(None, costs))
    words = ui.Column(
        ui.Paragraph(cost, 13, BAD, lines=2), ui.Paragraph(tr(_HELP[hardship.until]), 12, lines=2), gap=0
    )
    return words.tip(
        f"hardship {hardship.until}", ui.Tip(tr(hardship.text), (cost, tr(_HELP[hardship.until])))
    )


def fighters(catalogue: Catalogue, people: Iterable[Character | Placement], side: int) -> ui.Node:
    faces = heads(catalogue, people, side, _MOST_HEADS, width=44)
    return ui.Row(*faces or [ui.Text(tr("Nobody"), 14, FAINT)], gap=8).tall(_ROW).pad(2)


def craft_of(fleet: Iterable[Vessel]) -> Counter[str]:
    return Counter(vessel.model for vessel in fleet for _ in range(vessel.craft))


def hulls(register: Register, craft: Mapping[str, int], side: int) -> ui.Node:
    """A picture of each model, the dearest first."""

    def hull(listing: Listing) -> ui.Node:
        ship = sheet.portrait(listing, side, most=1.3).pad(3, 3)
        tip = ui.Tip(tr(listing.name), (tr(listing.lore),), f"fleet/{listing.id}")
        picture = with_count(craft[listing.id], ui.Fill(OUTLINE), ship)
        return picture.between(100).tip(f"model {side} {listing.id}", tip)

    listings = sorted((register.models[model] for model in craft), key=lambda one: -one.price)
    pictures = [hull(listing) for listing in listings[:_MOST_HULLS]]
    return ui.Row(*pictures or [ui.Text(tr("Nothing"), 14, FAINT)], gap=4).tall(_ROW)
