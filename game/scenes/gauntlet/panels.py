"""The road, a foe on it, and the player's ship, as they are shown between duels."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.render.palette import SIDE_TONES
from game.rules.duel.bout import HAND, Combatant
from game.rules.duel.cards import Card
from game.rules.gauntlet.run import HOLD, PLAYER, Encounter, Flagship, View
from game.rules.gauntlet.ship import ending_of, fitted, skills_of
from game.scenes.duel.card_face import CardFace
from game.scenes.duel.dossier import conduct
from game.scenes.duel.heads import head
from game.scenes.duel.tokens import Token
from game.scenes.duel.wording import card_tip, figure_tip
from game.scenes.gauntlet import wording
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, GOOD, QUIET
from game.words import tr, tr_n

FOE_WIDTH = 432


def road_panel(view: View, looked_at: int, look_at: Callable[[int], object] | None = None) -> ui.Node:
    run = view.run
    ahead = (tr("Unbeaten"), BAD) if ending_of(view) else (tr("Next"), GLEAM)

    def stop(at: int, foe: Encounter) -> ui.Node:
        one, beaten = foe.entrant.combatant, at < run.beaten
        state, tone = (tr("Beaten"), GOOD) if beaten else ahead
        beside = ui.Column(
            ui.Bold(str(at + 1), 22, FAINT if beaten else BRIGHT),
            at <= run.beaten and ui.Bold(state, 13, tone),
            gap=0,
            x=ui.CENTRE,
        )
        face = ui.Image(head(one.portrait, one.livery), 60, framed=True, faded=beaten)
        return ui.Tile(
            ui.Control(f"foe {at + 1}", look_at and partial(look_at, at)),
            ui.Row(face, beside.align(y=ui.CENTRE).grow(), gap=2),
            ui.Bold(tr(one.name), 14, FAINT if beaten else BRIGHT).align(ui.CENTRE),
            ui.Row(*([] if beaten else map(_mark, known_cards(foe))), gap=5).tall(18).align(ui.CENTRE),
            chosen=at == looked_at,
            gap=1,
            inset=(7, 6),
        )

    return ui.Row(*(stop(at, foe) for at, foe in enumerate(run.road)), gap=5, even=True).tall(120)


def foe_panel(view: View, at: int) -> ui.Node:
    foe = view.run.road[at]
    one = foe.entrant.combatant
    cards = (CardFace(card).tip(f"foes card {n}", card_tip(card)) for n, card in enumerate(known_cards(foe)))
    hull = ui.Line([tr("Hull") + " ", (f"{one.durability} / {one.full_durability}", BRIGHT)], 14)
    return ui.Panel(
        ui.Row(hull, *_figures(one), gap=14),
        *conduct(one),
        ui.Row(*cards, even=True, gap=4).grow(),
        not one.face_up and ui.Note(tr("It has shown these before, and may have others."), 13),
        title=tr(one.name),
        note=wording.about_foe(view, foe),
        gap=2,
        inset=(12, 6),
    ).wide(FOE_WIDTH)


def ship_panel(view: View, ship: Flagship) -> ui.Node:
    """What differs from the ship as it is now is shown as a gain."""
    now, one = fitted(view, view.run.ship).combatant, fitted(view, ship).combatant
    left, gain = wording.chances_left(view), one.durability - now.durability
    hull = ui.Line(
        [(f"{gain:+}  " * bool(gain), GOOD), (f"{one.durability} / {one.full_durability}", BRIGHT)], 16
    )
    chances = ui.Row(
        ui.Bold(wording.chances(view), 14, BAD if left <= 1 else QUIET).grow(),
        ui.Pips(left, view.gauntlet.tuning.defeats).align(y=ui.CENTRE),
    )
    rule = tr("Each duel that you do not win takes one. With none left, the gauntlet is over.")
    skills = [f"{tr(skill.name)}: {wording.skill_effects(view, skill)}" for skill in skills_of(view, ship)]
    learnt = ui.Paragraph(", ".join(tr(skill.name) for skill in skills_of(view, ship)), 13, GLEAM, lines=3)
    title = tr_n("{n} skill", "{n} skills", len(skills))
    return ui.Column(
        ui.Heading(tr(one.name), 21),
        ui.Row(ui.Note(tr("Hull")).grow(), hull),
        ui.Bar(one.durability / one.full_durability, SIDE_TONES[PLAYER], 12),
        ui.Row(*_figures(one), gap=14),
        chances.tip("chances", ui.Tip(wording.chances(view), (rule,))),
        *conduct(one),
        bool(skills) and learnt.tip("skills", ui.Tip(title, tuple(skills))),
        gap=4,
    ).wide(226)


def hold_panel(view: View, *beside: ui.Child) -> ui.Node:
    """The ship and its cards, only to be looked at."""
    aboard = fitted(view, view.run.ship).aboard
    cards = (CardFace(card).tip(f"card {at + 1}", card_tip(card)) for at, card in enumerate(aboard))
    return shelf(ship_panel(view, view.run.ship), *cards, beside=beside)


def shelf(ship: ui.Node, *cards: ui.Node, beside: tuple[ui.Child, ...]) -> ui.Node:
    room = (
        ui.Plate(ui.Text(tr("Room for a card"), 13, FAINT).align(ui.CENTRE, ui.CENTRE).grow())
        for _ in range(HOLD - len(cards))
    )
    row = ui.Row(*(card.wide(135) for card in (*cards, *room)), gap=7).align(ui.LEFT, ui.CENTRE)
    buttons = ui.Column(*beside, gap=6).wide(140).align(y=ui.BOTTOM)
    return ui.Panel(ui.Row(ship, row.grow(), buttons), inset=(12, 10)).tall(232)


def page(*rows: ui.Node) -> ui.Node:
    return ui.Column(*rows, gap=6).pad(10, 8)


def known_cards(foe: Encounter) -> tuple[Card, ...]:
    return (foe.entrant.aboard or foe.entrant.combatant.shown)[:HAND]


def _mark(card: Card) -> ui.Node:
    return ui.Row(Token(card.colour, 8), ui.Bold(str(card.level.total), 14, BRIGHT), gap=2)


def _figures(one: Combatant) -> list[ui.Node]:
    return [
        ui.Line([tip.title + " ", (str(value), BRIGHT)], 14).tip(f"{word} {one.side}", tip)
        for word, value in (("power", one.power), ("armour", one.armour))
        for tip in (figure_tip(word),)
    ]
