"""The answers of a choice as cards side by side, and what came of one."""

from collections.abc import Sequence

from pygame import Rect

from game import ui
from game.render.figures import likeness_of
from game.render.vessels import bust, vessel_picture
from game.rules.campaign.cues import Answer, Reward
from game.rules.campaign.script import PLAYER
from game.rules.campaign.story import Story
from game.rules.campaign.war import View
from game.rules.duel.cards import Card, card_of
from game.scenes.campaign.consequence import Consequence
from game.scenes.campaign.consequence_rows import picture_of, rows
from game.scenes.campaign.consequences import of_answer
from game.scenes.duel import trick_wording
from game.scenes.duel.card_face import CardFace
from game.scenes.duel.tokens import Token
from game.scenes.parts.gold import gold
from game.scenes.parts.pictures import mark
from game.ui import shapes
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, HEADING, LABEL, OUTLINE, PANEL, QUIET, RAISED
from game.words import tr

_SHORT = 130
"""Letters, of a description that can be set large."""
_MOST_SHOWN = 3
"""Of the things that came of an answer, in large."""


def plain_card(war: View, answer: Answer, control: ui.Control, size: int) -> ui.Node:
    """Its words, and what will come of it."""
    closed, outcomes = bool(control.why_not), of_answer(war, answer)
    words = ui.Paragraph(tr(answer.text), size + 3, QUIET if closed else HEADING)
    head = ui.Row(_key(control), words.grow(), _price(answer, control), gap=8, y=ui.TOP)
    return ui.Panel(
        head,
        answer.note and ui.Paragraph(tr(answer.note), size - 1, FAINT if closed else QUIET),
        bool(outcomes) and ui.Divider(),
        rows(war.progress.story, outcomes, size, closed=closed),
        _why_closed(control, size - 1),
        gap=7,
        inset=(15, 13),
    ).control(control)


def picture_card(war: View, answer: Answer, control: ui.Control, *, upright: bool, chosen: bool) -> ui.Node:
    """What it offers, with its picture above the words if it is `upright`, and otherwise beside them."""
    story, outcomes = war.progress.story, of_answer(war, answer)
    rewards = [one for one in answer.then if isinstance(one, Reward)]
    captain = next((story.script.captains[one.captain] for one in rewards if one.captain), None)
    hold = [card_of(story.armoury, kind) for one in rewards if one.ship for kind in one.ship.cards]
    things, closed = [one for one in outcomes if one.id], bool(control.why_not)
    face = captain and ui.Image(bust(captain.portrait, PLAYER), faded=closed)
    key = ui.Stack(_key(control)).align(ui.LEFT, ui.TOP).pad(6, 4)
    art = ui.Stack(_stage(face or _art(story, things or outcomes, closed=closed)), key)
    subject = things[0] if len(things) == 1 and not captain else None
    rest = [one for one in outcomes if one is not subject and (upright or not closed)]
    words = _description(story, answer, control, subject, rest, hold, upright=upright).grow()
    body = ui.Column(art.tall(200), words, gap=10) if upright else ui.Row(art.wide(136), words, gap=12)
    tricks = tuple(f"{tr(one.name)} – {trick_wording.lines(one.tricks)}" for one in hold if one.tricks)
    tip = ui.Tip(tr("The cards' tricks"), tricks) if tricks else None
    return ui.Panel(body.grow(), inset=(13, 12), active=chosen).control(control._replace(tip=tip))


def _description(
    story: Story,
    answer: Answer,
    control: ui.Control,
    subject: Consequence | None,
    rest: Sequence[Consequence],
    hold: Sequence[Card],
    *,
    upright: bool,
) -> ui.Node:
    """If it offers one thing, that is its `subject` and gives it its title. A ship comes with its `hold`."""
    closed, size = bool(control.why_not), 16 if upright else 14
    title = subject.words if subject else tr(answer.text)
    caption = tr(answer.text) * (title != tr(answer.text))
    note = tr(answer.note) or (_legend(story, subject) if subject else "")
    about = subject.about[: 1 if hold else None] if subject else ()
    letters = len("".join([*about, *(line for one in rest for line in (str(one), *one.about))]))
    body = size + 2 if upright and not hold and letters < _SHORT else size - bool(upright and rest)
    harms = subject.drawbacks if subject else ()
    return ui.Column(
        (caption or upright) and ui.Caption(caption),
        ui.Row(ui.Heading(title, size + 8, QUIET if closed else HEADING).grow(), _price(answer, control)),
        note and ui.Paragraph(note, size - 2, FAINT if closed else QUIET),
        ui.Divider().pad(0, 3),
        *(ui.Paragraph(line, body, FAINT if closed else BAD if line in harms else BRIGHT) for line in about),
        *(_card_line(card, size - 1) for card in hold),
        rows(story, rest, body, closed=closed),
        _why_closed(control, size),
        gap=3,
    )


def outcome_panel(story: Story, answer: str, outcomes: Sequence[Consequence], onward: ui.Node) -> ui.Node:
    things = [one for one in outcomes if one.id and one.about][:_MOST_SHOWN]
    rest = [one for one in outcomes if one not in things]
    size = 18 if len(rest) <= 4 else 14
    halves = (rest,) if len(rest) <= 7 else (rest[: (len(rest) + 1) // 2], rest[(len(rest) + 1) // 2 :])
    body = ui.Row(
        *(rows(story, half, size).align(y=ui.CENTRE).grow(2) for half in halves if half),
        *(_gained(story, one).grow(3) for one in things),
        not outcomes and ui.Space(),
        onward.align(y=ui.BOTTOM),
        gap=18,
    )
    return ui.Panel(body, title=answer, inset=(18, 16))


def _gained(story: Story, thing: Consequence) -> ui.Node:
    words = ui.Column(
        ui.Heading(thing.words, 22, GLEAM),
        *(ui.Paragraph(line, 15, BAD if line in thing.drawbacks else BRIGHT) for line in thing.about),
        gap=2,
    )
    art = _stage(_art(story, [thing], closed=False)).size(124, 148)
    return ui.Row(art, words.align(y=ui.CENTRE).grow(), gap=14)


def _art(story: Story, shown: Sequence[Consequence], *, closed: bool) -> ui.Node:
    first = shown[0] if shown else Consequence("")
    if first.mark == "ship":
        image = vessel_picture(first.id, PLAYER).image
        return ui.Image(image.subsurface(image.get_bounding_rect()), faded=closed)
    if first.mark == "card":
        return CardFace(card_of(story.armoury, first.id), dim=closed)
    if first.mark == "hero":
        heroes = (one for one in shown if one.mark == "hero")
        faces = (ui.Image(likeness_of(one.bearer, one.id, PLAYER), faded=closed) for one in heroes)
        return ui.Row(*faces, gap=4, even=True).pad(0, 14)
    picture = ui.Image(picture_of(story, first) or mark("deal"), faded=closed)
    return picture.between(120, 120).align(ui.CENTRE, ui.CENTRE)


def _stage(art: ui.Node) -> ui.Node:
    """A compass rose for it to stand on."""

    def rose(canvas: ui.Canvas, rect: Rect) -> None:
        radius = min(rect.size) / 2 - 4
        canvas.fill(OUTLINE, rect)
        canvas.polygon(PANEL, rect.center, shapes.star(radius * 0.86, 32))
        canvas.polygon(RAISED, rect.center, shapes.star(radius, 8, 0.5))

    return ui.Stack(ui.Drawing(rose), ui.Stack(art).pad(4, 4))


def _legend(story: Story, thing: Consequence) -> str:
    """What its data tells of it, beyond what it does."""
    if thing.mark == "relic":
        return tr(story.script.relics[thing.id].text)
    if thing.mark == "hero":
        data = story.ground_data
        builds = ", ".join(tr(data.builds[one].name) for one in data.kind(thing.id).builds)
        return builds and tr("Builds: {builds}.", builds=builds)
    gear = story.ground_data.trinkets.get(thing.id) or story.ground_data.weapons.get(thing.id)
    return tr(gear.text) if gear and thing.mark == "gear" else ""


def _card_line(card: Card, size: int) -> ui.Node:
    level = ui.Bold(tr("Lv {level}", level=card.level.total), size, LABEL)
    return ui.Row(Token(card.colour, 8), ui.Text(tr(card.name), size).grow(), level, gap=7)


def _key(control: ui.Control) -> ui.Child:
    return control.key and ui.KeyCap(control.key).pad(top=4)


def _price(answer: Answer, control: ui.Control) -> ui.Child:
    return answer.price and gold(answer.price, 18, grey=bool(control.why_not))


def _why_closed(control: ui.Control, size: int) -> ui.Child:
    return control.why_not and ui.Paragraph(control.why_not, size, BAD)
