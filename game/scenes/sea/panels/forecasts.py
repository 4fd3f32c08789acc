"""The forecast of a shot or an assault: the chance, its parts, and what is at stake."""

from fractions import Fraction
from typing import NamedTuple

from pygame import Rect

from game import ui
from game.render.palette import Colour
from game.rules.core.salvo import FACES
from game.rules.sea.contest.standing import is_courted
from game.rules.sea.war import gunnery
from game.rules.sea.war.assault_odds import AssaultOdds
from game.rules.sea.war.defence import Bonus
from game.rules.sea.world import Unit, World
from game.scenes.parts.forecast import Floating, card, chance, remark, term
from game.scenes.sea import wording
from game.scenes.sea.orders.intent import Shot, Storm
from game.scenes.sea.panels.placement import clear_of
from game.ui.canvas import Point
from game.ui.theme import ACCENT, BAD, BRIGHT
from game.words import tr, tr_later, tr_n

_ESTIMATE = tr_later("An estimate: the town may have buildings that you cannot see.")
_NOTHING_LEFT = tr_later(
    "The last citizen cannot be killed. A shot is wasted, unless the town has a building that you cannot see."
)

_Note = tuple[str, Colour]


class Sheet(NamedTuple):
    title: str
    notes: list[_Note]
    chance: Fraction | None = None
    """None if the order would be refused, or can do no harm that is known of."""
    of_what: str = ""
    estimate: bool = False
    parts: tuple[tuple[str, str], ...] = ()


def sheet(world: World, unit: Unit, intent: Shot | Storm) -> Sheet:
    if isinstance(intent, Shot) and intent.aim:
        found, side = of_shot(world, intent.aim), intent.aim.side
    elif isinstance(intent, Storm) and intent.odds:
        found, side = _of_assault(world, unit, intent.odds), intent.odds.defender.side
    else:
        return Sheet(tr("No shot") if isinstance(intent, Shot) else tr("No assault"), [(intent.why_not, BAD)])
    if found.estimate:
        found.notes.append((tr(_ESTIMATE), ACCENT))
    if side and not world.at_war(unit.side, side):
        faction = wording.faction(world, side)
        warning = tr("You are at peace with {faction}, and will be asked first.", faction=faction)
        found.notes.append((warning, BAD))
    if (town := world.town_at(intent.cell)) and is_courted(world, town):
        outrage = world.catalogue.contest.free_port.outrage
        warning = tr(
            "You lose all standing here, and {outrage} in every other free port if you take it.",
            outrage=outrage,
        )
        found.notes.append((warning, BAD))
    return found


def floating(canvas: ui.Canvas, forecast: Sheet, beside: Point, attacker: Point) -> ui.Node:
    """Beside the target, and away from the attacker, whose range it would otherwise hide."""

    def place(size: tuple[int, int]) -> Rect:
        lower = (size[1] / 2 - 26) * ((attacker[1] < beside[1]) - (attacker[1] > beside[1]))
        return clear_of(canvas, size, (beside[0], beside[1] + lower), attacker)

    rows: list[ui.Node] = []
    if forecast.chance is not None:
        percent = f"{'~' * forecast.estimate}{min(99, max(1, round(forecast.chance * 100)))}%"
        rows += [chance(percent, forecast.of_what, float(forecast.chance))]
        rows += [*(term(*part) for part in forecast.parts), ui.Space(4)]
    notes = (remark(*note) for note in forecast.notes)
    estimate = tr("estimate") if forecast.estimate else ""
    return Floating(card(forecast.title, estimate, *rows, *notes, width=246, active=bool(rows)), place)


def of_shot(world: World, aim: gunnery.Aim) -> Sheet:
    if aim.nothing_left:
        return Sheet(tr("Nothing left to hit"), [(tr(_NOTHING_LEFT), BAD)])
    rolls = tr_n("{n} roll of 0–{most}", "{n} rolls of 0–{most}", aim.rolls, most=FACES - 1)
    parts = (
        (tr("Your strength"), str(aim.strength)),
        *_defence(aim.defence, aim.bonus),
        *([(tr("In port"), tr("easier to hit"))] if aim.in_port else []),
        (rolls, tr("needs {roll}+", roll=aim.threshold)),
    )
    title, stakes = _stakes(world, aim)
    of_what = tr("to hit") if aim.rolls == 1 else tr("to hit at least once")
    return Sheet(title, [(stakes, BRIGHT)], aim.chance, of_what, aim.estimate, parts)


def _stakes(world: World, aim: gunnery.Aim) -> tuple[str, str]:
    """What the salvo goes to, and what it can do there."""
    if victim := aim.victim:
        sentence = tr_later("Each hit takes {damage} of its {left} hit points.")
        if aim.target == "ship":
            sentence = tr_later("Each hit takes {damage} of its {left} durability.")
        toll = tr(sentence, damage=aim.damage, left=victim.hit_points)
        limit = tr("These guns can destroy it.") if aim.lethal else tr("These guns stop at 1.")
        return wording.name(world.catalogue, victim), f"{toll} {limit}"
    if aim.target == "town":
        return tr("The town"), tr("A hit kills a citizen, but never the last, or destroys a building.")
    lost = wording.ruins(world.catalogue, aim.at_stake)
    return lost, tr("A hit destroys: {ruins}.", ruins=lost)


def _of_assault(world: World, attacker: Unit, odds: AssaultOdds) -> Sheet:
    hit_points = tr("{yours} to {theirs}", yours=attacker.hit_points, theirs=odds.defender.health)
    parts = (
        (tr("Your attack"), str(odds.attack)),
        *_defence(odds.defence, odds.bonus),
        (tr("Hit points, yours to theirs"), hit_points),
        (tr("Each roll of 0–{most}", most=FACES - 1), tr("needs {roll}+", roll=odds.threshold)),
    )
    notes = [(tr("Each roll costs one side a hit point, until one is destroyed."), BRIGHT)]
    if odds.support:
        gun = wording.name(world.catalogue, odds.support)
        notes.append((tr("Supporting fire comes first, from: {unit}.", unit=gun), BAD))
    title = wording.name(world.catalogue, odds.defender)
    return Sheet(title, notes, odds.chance, tr("to win"), odds.estimate, parts)


def _defence(defence: int, bonus: Bonus) -> list[tuple[str, str]]:
    shelters = [(f"   {name}", f"+{percent}%") for name, percent in wording.shelters(bonus)]
    return [(tr("Its defence"), str(defence)), *shelters]
