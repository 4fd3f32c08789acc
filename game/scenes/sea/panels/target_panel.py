"""The panel of a ship that may be attacked."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game import ui
from game.rules.core.refusal import refusal
from game.rules.sea.duels.fight import combatant_of
from game.rules.sea.forecast import Prospect
from game.rules.sea.world import View, World
from game.scenes.duel.trick_wording import habit_line, rule_line
from game.scenes.duel.wording import estimated, known_cards, odds
from game.scenes.parts.forecast import card, remark, subject
from game.scenes.sea import wording
from game.scenes.sea.contest.panels import victory_remarks
from game.scenes.sea.orders.intent import Aim
from game.scenes.sea.panels import readouts
from game.scenes.sea.panels.hand import hand
from game.scenes.sea.panels.placement import TARGET_WIDTH
from game.ui.theme import BAD, BRIGHT, GLEAM, QUIET, SIDE_TEXT
from game.words import tr, tr_n


class Challenges(NamedTuple):
    """What the panel's buttons do."""

    attack: Callable[[], object]
    settle: Callable[[], object]
    choose_cards: Callable[[], object]


def target_panel(view: View, aim: Aim, challenges: Challenges) -> ui.Node:
    world, foe = view.world, combatant_of(view.world, aim.target, view.side)
    target, kind = aim.target, world.catalogue.hull(aim.target.kind).name
    colour = BAD if target.aggressive else SIDE_TEXT[target.side]
    allegiance = ui.Bold(wording.allegiance(world, target), 13, colour)
    numbers = readouts.health(world, target), readouts.strengths(world, target)
    facing = habit_line(foe.habit) if foe.habit else known_cards(foe)
    at_peace = tr("You are at peace, and will be asked whether to declare war.")
    prospects = _prospects(world, aim.prospect) if aim.prospect else [remark(aim.why_not or at_peace, BAD)]
    end = aim.prospect.at_best if aim.prospect else None
    outlook = odds(end, view.side) if end else None
    if aim.prospect and aim.prospect.odds:
        outlook = estimated(aim.prospect.odds, foe)
    control = ui.Control("attack", challenges.attack, "confirm", why_not=aim.why_not)
    return card(
        tr(target.name),
        "" if target.name == kind else tr(kind),
        subject(readouts.portrait(world, target, 60), allegiance, *numbers),
        ui.Row(hand(world, target, foe.shown), remark(facing, QUIET, 12).grow(), gap=9)
        .tall(56)
        .pad(bottom=5),
        *([remark(rule_line(foe.habit), BAD, 12)] if foe.habit and foe.habit.tricks else []),
        *([remark(*outlook).pad(0, 3)] if outlook else []),
        *prospects,
        *victory_remarks(view, target),
        *(_before_the_duel(view.side, aim.prospect, challenges) if aim.prospect else ()),
        ui.Button(control, tr("Attack"), primary=True).pad(top=6, bottom=3),
        width=TARGET_WIDTH,
        active=True,
        solid=True,
    )


def _before_the_duel(side: int, prospect: Prospect, challenges: Challenges) -> Iterator[ui.Node]:
    about = ui.Tip(tr("Compare"), (tr("Read what is known of its cards, and choose your three."),))
    buttons = [
        ui.Button(ui.Control("compare", challenges.choose_cards, "load_cargo", about), tr("Compare"), 14)
    ]
    if end := prospect.at_best:
        about = ui.Tip(tr("Settle"), (tr("Win the duel at once, with the best play."),))
        why_not = "" if end.standing(side) > 0 else wording.refused(refusal("not_foregone"))
        buttons.append(
            ui.Button(ui.Control("settle", challenges.settle, "set_sail", about, why_not), tr("Settle"), 14)
        )
    yield ui.Row(*buttons, even=True).pad(top=6)


def _prospects(world: World, prospect: Prospect) -> Iterator[ui.Node]:
    catalogue, moves = world.catalogue, len(prospect.approach.path)
    approach = tr_n("You sail {n} move to come alongside.", "You sail {n} moves to come alongside.", moves)
    yield remark(approach if moves else tr("It is in range."), BRIGHT)
    stakes = tr(
        "A round won deals {dealt}; one lost costs {taken}.", dealt=prospect.dealt, taken=prospect.taken
    )
    yield remark(stakes, BRIGHT)
    share = "" if prospect.certain else tr("a share of its gold and cargo")
    if prizes := [*filter(None, (wording.spoils(catalogue, prospect.if_beaten), share))]:
        yield remark(tr("To win: {spoils}.", spoils=wording.listed(prizes)), GLEAM)
    if prospect.if_sunk != prospect.if_beaten:
        sink = tr("To sink it: {spoils}.", spoils=wording.spoils(catalogue, prospect.if_sunk))
        wreck = tr("To wreck it: {renown} renown instead.", renown=prospect.if_sunk.renown)
        yield remark(sink if prospect.certain else wreck, GLEAM)
    if prospect.support:
        yield remark(tr("{unit} fires at you first.", unit=wording.name(catalogue, prospect.support)), BAD)
