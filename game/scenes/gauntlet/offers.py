"""The rewards of a victory, side by side."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.render.cards import card_art
from game.render.effects import icon
from game.rules.duel.cards import Card
from game.rules.duel.colours import RING
from game.rules.gauntlet.catalogue import GauntletSkill
from game.rules.gauntlet.commands import Reward, TakeCard, TakeRepair, TakeSkill
from game.rules.gauntlet.rewards import rewarded
from game.rules.gauntlet.run import View
from game.rules.gauntlet.ship import fitted, fitted_card
from game.scenes.duel.card_face import CardFace
from game.scenes.duel.tokens import Token
from game.scenes.duel.wording import card_tip
from game.scenes.gauntlet.wording import skill_effects
from game.ui.theme import BRIGHT, GOOD, QUIET
from game.words import tr, tr_n


def offers_panel(view: View, chosen: Reward | None, choose: Callable[[Reward], object]) -> ui.Node:
    """A card is offered with no place to go in the hold."""
    run, picked = view.run, TakeCard(chosen.kind) if isinstance(chosen, TakeCard) else chosen
    offers: list[tuple[Reward, str, ui.Node, ui.Tip | None]] = []
    for card in (fitted_card(view, run.ship, one) for one in run.cards_offered):
        offers.append((TakeCard(card.kind), tr("Card"), CardFace(card), card_tip(card)))
    offers.append((TakeRepair(), tr("Repair"), _repair(view), None))
    offers += [(TakeSkill(key), tr("Skill"), _skill(view, key), None) for key in run.skills_offered]
    tiles = (
        ui.Tile(
            ui.Control(f"reward {number}", partial(choose, reward), f"slot_{number}", tip),
            ui.Row(ui.Caption(kind).grow(), ui.KeyCap(f"slot_{number}")).tall(26),
            body.grow(),
            chosen=reward == picked,
            gap=4,
            inset=(6, 6),
        )
        for number, (reward, kind, body, tip) in enumerate(offers, 1)
    )
    return ui.Panel(
        ui.Row(*tiles, even=True, gap=5).grow(), title=tr("Choose one reward"), note=_ring(), active=True
    )


def _ring() -> ui.Node:
    """The colours in a line, since a card is chosen for those that it beats."""
    links = (part for colour in RING for part in (Token(colour, 9), ui.Note("→")))
    return ui.Row(ui.Note(tr("Each beats the next")).pad(right=4), *links, Token(RING[0], 9), gap=3)


def _repair(view: View) -> ui.Node:
    now, then = fitted(view, view.run.ship), fitted(view, rewarded(view, TakeRepair()))
    hull, worn = then.combatant.durability - now.combatant.durability, _changed(now.aboard, then.aboard)
    percent = view.gauntlet.tuning.repair_percent
    return _offer(
        ui.Image(icon("hammer"), 60),
        tr("Refit"),
        tr("Mends {percent}% of the ship, and all cards", percent=percent),
        (tr("Hull +{n}", n=hull), hull),
        (tr_n("{n} card mended", "{n} cards mended", worn), worn),
    )


def _skill(view: View, key: str) -> ui.Node:
    skill = view.gauntlet.skills[key]
    raised = _changed(fitted(view, view.run.ship).aboard, fitted(view, rewarded(view, TakeSkill(key))).aboard)
    gains = [(tr_n("Raises {n} card aboard", "Raises {n} cards aboard", raised), raised)] * bool(raised)
    return _offer(_emblem(skill), tr(skill.name), skill_effects(view, skill), *gains)


def _emblem(skill: GauntletSkill) -> ui.Node:
    if skill.colours:
        return Token(skill.colours[0], 28)
    if skill.types:
        return ui.Image(card_art(skill.types[0], "stone"), 92, 67, framed=True)
    named = (("leader", skill.levels), ("salvo", skill.power), ("heavy", skill.armour), ("mend", skill.mends))
    return ui.Image(icon(next((name for name, amount in named if amount), "guard")), 60)


def _offer(emblem: ui.Node, name: str, effect: str, *gains: tuple[str, int]) -> ui.Node:
    return ui.Column(
        ui.Stack(emblem.align(ui.CENTRE, ui.CENTRE)).tall(76),
        ui.Heading(name, 18).align(ui.CENTRE),
        ui.Paragraph(effect, 14, BRIGHT).pad(4).grow(),
        *(ui.Bold(words, 13, GOOD if amount else QUIET).pad(4) for words, amount in gains),
        gap=3,
    )


def _changed(before: tuple[Card, ...], after: tuple[Card, ...]) -> int:
    return sum(one != other for one, other in zip(before, after, strict=True))
