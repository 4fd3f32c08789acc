"""Consequences as rows of a panel, each with its small picture."""

from collections.abc import Iterable

from pygame import Surface

from game import ui
from game.content.folders import SPRITES
from game.content.mods.pictures import names_in
from game.render.effects import icon, weapon_icon
from game.render.figures import likeness_of
from game.render.palette import Colour
from game.rules.campaign.script import PLAYER
from game.rules.campaign.story import Story
from game.scenes.campaign.consequence import Consequence, Tone
from game.scenes.parts.pictures import mark
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, GOOD, QUIET

TONES: dict[Tone, Colour] = {"good": GOOD, "bad": BAD, "plain": BRIGHT}


def relic_picture(story: Story, name: str) -> Surface:
    return icon(story.script.relics[name].picture or name)


def gear_picture(story: Story, name: str) -> Surface:
    data = story.ground_data
    if weapon := data.weapons.get(name):
        return icon(weapon_icon(name, weapon.type))
    return icon(data.armours[name].weight if name in data.armours else name)


def picture_of(story: Story, consequence: Consequence) -> Surface | None:
    name = {"card": "cards", "ship": "embark"}.get(consequence.mark, consequence.mark)
    match name:
        case "" | "odds":
            return None
        case "relic":
            return relic_picture(story, consequence.id)
        case "gear":
            return gear_picture(story, consequence.id)
        case "hero":
            return likeness_of(consequence.bearer, consequence.id, PLAYER)
    return mark(name) if name in names_in(SPRITES / "port" / "marks") else icon(name)


def rows(
    story: Story, consequences: Iterable[Consequence], size: int = 15, *, closed: bool = False
) -> ui.Node:
    """Those of an answer that is `closed` are grey."""
    return ui.Column(*(_row(story, one, size, closed) for one in consequences), gap=size // 4)


def _row(story: Story, one: Consequence, size: int, closed: bool) -> ui.Node:
    if one.within:
        odds = ui.Chip(one.words, FAINT if closed else GLEAM, size - 2).align(ui.CENTRE, ui.TOP).pad(top=2)
        return ui.Row(ui.Stack(odds).between(46), rows(story, one.within, size, closed=closed).grow(), gap=8)
    picture = picture_of(story, one)
    words = ui.Column(
        ui.Paragraph(one.words, size, FAINT if closed else TONES[one.tone]),
        *(
            ui.Paragraph(line, size - 2, FAINT if closed else BAD if line in one.drawbacks else QUIET)
            for line in one.about
        ),
        gap=0,
    )
    small = picture is not None and ui.Stack(ui.Image(picture)).size(size + 8).align(y=ui.TOP)
    return ui.Row(small, words.grow().pad(top=1), gap=7)
