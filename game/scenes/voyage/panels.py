"""What stays in sight round a sea's map: the sea, the lead, the ship, the relics and the company."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game import ui
from game.render.figures import likeness
from game.render.palette import FIRE, SIDE_TONES
from game.rules.campaign.company import Company, Member
from game.rules.campaign.duelling import own_entrant
from game.rules.campaign.script import PLAYER
from game.rules.campaign.sites import shore_party
from game.rules.campaign.war import View
from game.rules.ground.growth import perks_on_offer
from game.rules.ground.unit import build_of
from game.scenes.campaign.consequence_rows import relic_picture
from game.scenes.campaign.consequences import of_relic
from game.scenes.campaign.yard import condition_of, soundness
from game.scenes.duel.heads import head
from game.scenes.fleet import sheet
from game.scenes.fleet.wording import called, topic
from game.scenes.parts.gold import gold
from game.scenes.voyage import wording
from game.ui import shapes
from game.ui.theme import ACCENT, BAD, BRIGHT, FAINT, GLEAM, GOOD, OUTLINE, STAMINA_TONES, Tones
from game.words import tr

_BAR_HEIGHT, _WIDTH = 58, 1264
_ROOM_FOR_A_NAME = 104
_MOST_GLASSES, _MOST_RELICS, _MOST_VESSELS = 5, 20, 6
_LOW = 1 / 3
"""Of a hull or a hero's hit points."""


def frame(war: View, top: ui.Node, *foot: ui.Child) -> ui.Node:
    """The whole window, with the map's room left clear."""
    shelf = _relic_shelf(war, war.company) if war.company else None
    column = ui.Column(top, shelf and shelf.align(ui.RIGHT), ui.Space(), *foot, gap=4)
    return column.wide(_WIDTH).align(ui.CENTRE).pad(top=8, bottom=8)


def top_bar(war: View, seed: int | None, at_stake: int = 0, last: ui.Child = None) -> ui.Node:
    """The days `at_stake` are shown as spent."""
    assert war.company
    sea, lead, ship = _sea_panel(war, seed), _lead_panel(war, at_stake), _ship_panel(war, war.company)
    return ui.Row(sea.wide(340), lead.grow(), ship.wide(420), last).tall(_BAR_HEIGHT)


def _sea_panel(war: View, seed: int | None) -> ui.Node:
    progress = war.progress
    assert progress.crossing
    sea, seas = progress.script.seas[progress.crossing.sea], len(progress.story.crossings)
    facts = [tr("Sea {number} of {count}", number=progress.passage.seas, count=seas), tr(progress.terms.name)]
    facts += [] if seed is None else [tr("Seed {seed}", seed=seed)]
    words = ui.Column(ui.Heading(tr(sea.name), 20), ui.Note(" · ".join(filter(None, facts)), 13), gap=-2)
    tip = ui.Tip(tr(sea.name), (tr(sea.text),)) if sea.text else None
    return ui.Panel(words, inset=(14, 6)).tip("sea", tip)


def _lead_panel(war: View, at_stake: int) -> ui.Node:
    days = war.progress.passage.lead
    shown = min(days, _MOST_GLASSES)
    glasses = [ui.Image(wording.hourglass(), 32, faded=at >= shown - at_stake) for at in range(max(1, shown))]
    words = ui.Column(
        ui.Bold(wording.lead(days), 17, BRIGHT if days else BAD),
        ui.Text(wording.margin(days), 13, GOOD if days > 1 else ACCENT if days else BAD),
        gap=-1,
    )
    rules = (
        *map(tr, (wording.ONWARD, wording.ABEAM, wording.AT_THE_BOSS)),
        wording.when_caught(war),
        tr("Days that are left are kept for the next sea."),
    )
    row = ui.Row(ui.Row(*glasses, gap=-10), words.grow(), gap=4, y=ui.CENTRE)
    return ui.Panel(row.grow(), inset=(8, 6)).tip("lead", ui.Tip(tr("Your lead"), rules))


def _ship_panel(war: View, company: Company) -> ui.Node:
    own = own_entrant(war.progress, company).combatant
    share = own.durability / own.full_durability
    hull = ui.Bold(
        tr("Hull {have}/{most}", have=own.durability, most=own.full_durability),
        14,
        BAD if share <= _LOW else None,
    )
    words = ui.Column(
        ui.Row(ui.Bold(tr(own.name), 15).grow(), hull, y=ui.CENTRE),
        ui.Bar(share, _tones(share, SIDE_TONES[PLAYER]), 9),
        gap=4,
    )
    tip = ui.Tip(
        tr(own.ship), (tr("Damage to the hull lasts from duel to duel. If she sinks, all is lost."),)
    )
    row = ui.Row(
        ui.Image(head(own.portrait, PLAYER), 40, framed=True),
        words.grow().tip("hull", tip),
        gold(war.gold, 19).pad(6),
        gap=10,
        y=ui.CENTRE,
    )
    return ui.Panel(row.grow(), inset=(11, 6))


def relic_tip(war: View, name: str) -> ui.Tip:
    relic = war.progress.script.relics[name]
    return ui.Tip(tr(relic.name), (*of_relic(war, name), tr(relic.text)))


def _relic_shelf(war: View, company: Company) -> ui.Node | None:
    shown, more = company.relics[:_MOST_RELICS], len(company.relics[_MOST_RELICS:])
    relics = (
        ui.Image(relic_picture(war.progress.story, one), 30).tip(f"relic {one}", relic_tip(war, one))
        for one in shown
    )
    row = ui.Row(*relics, more and ui.Bold(f"+{more}"), gap=3, y=ui.CENTRE)
    return ui.Plate(row, edge=FAINT, inset=(5, 3)) if shown else None


def party_row(war: View, company: Company, look_at: Callable[[int], object] | None) -> ui.Node:
    going = shore_party(war.progress, company)

    def heroes(room: Rect) -> ui.Node:
        width = min(150, (room.width + 3) // max(1, len(company.party)) - 7)
        cards = (_hero(war, at, one, width, look_at, at in going) for at, one in enumerate(company.party))
        return ui.Row(*cards, gap=7).pad(2, 2)

    return ui.Deferred(heroes)


def _hero(
    war: View, place: int, member: Member, room: int, look_at: Callable[[int], object] | None, goes: bool
) -> ui.Node:
    """With their name and hit points, if there is room."""
    hero, data = member.character, war.progress.story.ground_data
    most, earned = build_of(data, hero).hp, bool(perks_on_offer(data, hero))
    have, width = most - member.wounds, min(46, room)
    lines = (
        tr("{kind}, level {level}", kind=tr(data.kind(hero.kind).name), level=hero.level),
        tr("{have} of {most} hit points", have=have, most=most),
        tr("Stays aboard, and is healed when a landing is won.") * (not goes),
        tr("A level is waiting: choose a perk.") * earned,
    )
    face = ui.Stack(
        ui.Image(likeness(hero, PLAYER), framed=True, faded=not goes),
        ui.Bold(str(hero.level), 13, halo=True).align(ui.LEFT, ui.BOTTOM).pad(2),
        earned and ui.Drawing(_draw_level_mark),
    ).size(width, width * 20 // 17)
    bar = ui.Bar(have / most, _tones(have / most, STAMINA_TONES), 6)
    card: ui.Node = ui.Column(face, bar, gap=4).wide(width)
    if room >= _ROOM_FOR_A_NAME:
        words = ui.Column(ui.Bold(tr(hero.name), 14), ui.Note(f"{have}/{most}", 13), bar, gap=1)
        card = ui.Row(face, words.grow().pad(right=4), gap=8, y=ui.CENTRE).wide(room)
    tip = ui.Tip(tr(hero.name), lines, f"ground/{hero.kind}")
    return card.align(y=ui.CENTRE).control(
        ui.Control(f"hero {place}", look_at and partial(look_at, place), tip=tip)
    )


def fleet_row(war: View, company: Company) -> ui.Node:
    vessels: list[ui.Node] = []
    for place, vessel in enumerate(company.fleet[:_MOST_VESSELS]):
        listing = war.register.models[vessel.model]
        share = soundness(listing, vessel)
        tip = ui.Tip(called(listing, vessel.craft), (condition_of(listing, vessel),), topic(listing))
        picture = sheet.portrait(listing, PLAYER, vessel.craft).grow()
        column = ui.Column(picture, ui.Bar(share, _tones(share, SIDE_TONES[PLAYER]), 4), gap=2)
        vessels.append(column.between(62, 62).tip(f"vessel {place}", tip))
    more = len(company.fleet[_MOST_VESSELS:])
    return ui.Row(*vessels or [ui.Text(tr("No fleet"), 14, FAINT)], more and ui.Bold(f"+{more}"), gap=7)


def _tones(share: float, usual: Tones) -> Tones:
    return FIRE[:3] if share <= _LOW else usual


def _draw_level_mark(canvas: ui.Canvas, rect: Rect) -> None:
    for colour, radius in ((OUTLINE, 12), (GLEAM, 9.5)):
        canvas.polygon(colour, (rect.right - 3, rect.top + 4), shapes.star(radius, 5, 0.5))
