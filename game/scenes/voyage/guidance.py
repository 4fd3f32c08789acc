"""What a course costs, told before the company sails it."""

from game import ui
from game.render.palette import Colour
from game.rules.campaign.pursuit import days_to, ways_from, would_be_caught
from game.rules.campaign.war import Progress
from game.scenes.voyage import wording
from game.scenes.voyage.prospects import Standing, lying_at, spends_last_day
from game.scenes.voyage.sea_map import SeaMap
from game.ui.theme import ACCENT, BAD, BRIGHT, GLEAM, GOOD, QUIET
from game.words import signed, tr

_WAY_WIDTH = 176
_LEGEND = ((0, wording.ONWARD, GOOD), (-1, wording.ABEAM, ACCENT), (-1, wording.AT_THE_BOSS, BAD))


def way_to(sea: SeaMap, stop: int, sail: ui.Control, *, chosen: bool) -> ui.Node:
    """The price of sailing there, with the button; or why that cannot be done."""
    progress, standing = sea.war.progress, sea.standings[stop]
    if standing != "open":
        return ui.Paragraph(_why_not(progress, stop, standing), 14, QUIET).wide(_WAY_WIDTH)
    if would_be_caught(progress, stop) and (caught := wording.when_caught(sea.war)):
        sail = sail._replace(tip=ui.Tip("", (caught,)))
    words, colour = _price(progress, stop)
    button = ui.Button(sail, tr("Sail"), 20, primary=chosen).tall(50)
    return ui.Column(ui.Paragraph(words, 14, colour).grow(), button).wide(_WAY_WIDTH)


def legend() -> ui.Node:
    """In place of a stop's card."""

    def line(days: int, words: str, colour: Colour) -> ui.Node:
        glass = ui.Image(wording.hourglass(), 26, faded=not days)
        figure = ui.Bold(signed(days) if days else "0", 16, colour).wide(24)
        return ui.Row(glass, figure, ui.Text(tr(words), 16, BRIGHT).grow(), y=ui.CENTRE)

    note = tr("Point at a stop to see what waits there")
    return ui.Panel(
        *(line(*one) for one in _LEGEND), title=tr("Choose a stop"), note=note, gap=10, inset=(14, 16)
    )


def first_words() -> ui.Node:
    """Until the first stop."""
    words = tr(
        "Cross to the boss, stop by stop. Red diamonds are danger, and the small disc is the prize. "
        "A detour straight up or down costs a day."
    )
    return ui.Plate(ui.Text(words, 14, BRIGHT), edge=GLEAM, inset=(12, 3)).align(ui.CENTRE)


def _price(progress: Progress, stop: int) -> tuple[str, Colour]:
    assert progress.crossing
    if would_be_caught(progress, stop):
        return tr("No day in hand: the Court will catch you here."), BAD
    if spends_last_day(progress, stop):
        return tr("Abeam: it costs your last day, which the boss needs."), BAD
    if progress.crossing.stops[stop].kind == "boss":
        return tr("The boss costs a day. It must be beaten."), ACCENT
    if days_to(progress, stop):
        return tr("Abeam: it costs a day."), ACCENT
    return tr("Onward: you keep your lead."), GOOD


def _why_not(progress: Progress, stop: int, standing: Standing) -> str:
    if standing == "called":
        return tr("You lie here.") if stop == lying_at(progress) else tr("You have called here.")
    if stop in ways_from(progress, progress.passage.track):
        return tr("It lies abeam, and you have no day to spend.")
    return tr("It lies further on.") if standing == "ahead" else tr("It is out of reach now.")
