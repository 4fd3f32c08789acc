"""The panel of a ship that may be attacked."""

from collections.abc import Callable, Iterator

from game import ui
from game.rules.sea.forecast import Prospect
from game.rules.sea.world import World
from game.scenes.parts.forecast import card, remark, subject
from game.scenes.sea import wording
from game.scenes.sea.orders.intent import Aim
from game.scenes.sea.panels import readouts
from game.scenes.sea.panels.hand import hand
from game.scenes.sea.panels.placement import TARGET_WIDTH
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, SIDE_TEXT
from game.words import tr, tr_n


def target_panel(world: World, aim: Aim, attack: Callable[[], object]) -> ui.Node:
    target, kind = aim.target, world.catalogue.hull(aim.target.kind).name
    colour = BAD if target.aggressive else SIDE_TEXT[target.side]
    allegiance = ui.Bold(wording.allegiance(world, target), 13, colour)
    numbers = readouts.health(world, target), readouts.strengths(world, target)
    facing = (
        tr("Its cards lie face down until they are played.") if target.side else tr("Its cards lie face up.")
    )
    at_peace = tr("You are at peace, and will be asked whether to declare war.")
    prospects = _prospects(world, aim.prospect) if aim.prospect else [remark(aim.why_not or at_peace, BAD)]
    control = ui.Control("attack", attack, "confirm", why_not=aim.why_not)
    return card(
        tr(target.name),
        "" if target.name == kind else tr(kind),
        subject(readouts.portrait(world, target, 60), allegiance, *numbers),
        ui.Row(hand(world, target), remark(facing, FAINT, 12).grow(), gap=9).tall(56).pad(bottom=5),
        *prospects,
        ui.Button(control, tr("Attack"), primary=True).pad(top=6, bottom=3),
        width=TARGET_WIDTH,
        active=True,
        solid=True,
    )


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
