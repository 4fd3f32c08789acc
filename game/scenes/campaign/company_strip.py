"""What a company has to lose, in one line: its gold, health, hull, lead and relics."""

from game import ui
from game.render.effects import icon
from game.render.figures import likeness
from game.render.palette import SIDE_TONES
from game.rules.campaign.company import Company, Member
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import View
from game.rules.ground.unit import build_of
from game.scenes.campaign.consequence_rows import relic_picture
from game.scenes.campaign.consequences import of_relic
from game.scenes.parts.gold import gold
from game.scenes.parts.pictures import mark
from game.ui.theme import BAD, BRIGHT, STAMINA_TONES
from game.words import tr, tr_n


def company_strip(war: View, *buttons: ui.Node) -> ui.Node:
    company = war.company
    assert company
    parts = (
        gold(war.gold, 20).tip("purse", ui.Tip(tr("Gold"))),
        bool(company.party) and ui.Row(*(_hero(war, at, one) for at, one in enumerate(company.party)), gap=5),
        bool(company.ship.cards) and _hull(war, company),
        war.progress.crossing is not None and _lead(war.progress.passage.lead),
    )
    relics = ui.Fitting(ui.Row, (_relic(war, name) for name in reversed(company.relics)), gap=3)
    row = ui.Row(*parts, relics.tall(36).grow(), *buttons, gap=22, y=ui.CENTRE)
    return ui.Panel(row.tall(44), inset=(16, 7))


def _hero(war: View, place: int, member: Member) -> ui.Node:
    data, hero = war.progress.story.ground_data, member.character
    whole = build_of(data, hero).hp
    left = whole - member.wounds
    lines = (
        tr("{kind}, level {level}", kind=tr(data.kind(hero.kind).name), level=hero.level),
        tr("{left} of {whole} hit points", left=left, whole=whole),
    )
    bar = ui.Bar(left / whole, STAMINA_TONES if 2 * left > whole else SIDE_TONES[2], 6)
    face = ui.Column(ui.Image(likeness(hero, PLAYER), 31, 36), bar, gap=1)
    return face.wide(31).tip(f"hero {place}", ui.Tip(tr(hero.name), lines))


def _hull(war: View, company: Company) -> ui.Node:
    ship, cards = company.ship, war.progress.story.armoury.cards
    left = max(0, ship.durability - company.damage)
    meter = ui.meter(tr("Hull"), left / ship.durability, SIDE_TONES[PLAYER], f"{left} / {ship.durability}")
    lines = (
        tr("It keeps its damage from duel to duel. If it sinks, the game is lost."),
        tr("Cards: {cards}.", cards=", ".join(tr(cards[one].name) for one in ship.cards)),
    )
    row = ui.Row(ui.Image(mark("durability"), 28), meter.wide(104).align(y=ui.CENTRE))
    return row.tip("hull", ui.Tip(tr(ship.name) or tr("Hull"), lines))


def _lead(days: int) -> ui.Node:
    words = ui.Bold(tr_n("{n} day ahead", "{n} days ahead", max(0, days)), 16, BRIGHT if days > 0 else BAD)
    tip = ui.Tip(tr("Lead"), (tr("Lose more days than you have, and the pursuit catches you."),))
    return ui.Row(ui.Image(icon("wait"), 28), words).tip("lead", tip)


def _relic(war: View, name: str) -> ui.Node:
    story = war.progress.story
    tip = ui.Tip(tr(story.script.relics[name].name), tuple(of_relic(war, name)), f"voyage/{name}")
    return ui.Image(relic_picture(story, name), 36).tip(f"relic {name}", tip)
