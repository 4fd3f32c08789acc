"""The forecast of a shot or an assault: the chance, its parts, and what is at stake."""

from fractions import Fraction
from typing import NamedTuple

from pygame import Rect

from game.render.palette import Colour
from game.rules.core.salvo import FACES
from game.rules.sea.war import gunnery
from game.rules.sea.war.assault_odds import AssaultOdds
from game.rules.sea.war.defence import Bonus, hit_points
from game.rules.sea.world import Unit, World
from game.scenes.sea import wording
from game.scenes.sea.orders.intent import Shot, Storm
from game.scenes.sea.panels.unit_panel import clear_of
from game.ui import kit
from game.ui.canvas import RIGHT, Canvas, Point, leading
from game.ui.theme import ACCENT, BAD, BRASS_TONES, BRIGHT, GLEAM, QUIET
from game.words import tr, tr_later, tr_n

_WIDTH, _ROW, _HEAD = 246, 18, 52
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
        found.notes.append(
            (
                tr(
                    "You are at peace with {faction}, and will be asked first.",
                    faction=wording.faction(world, side),
                ),
                BAD,
            )
        )
    return found


def draw(canvas: Canvas, forecast: Sheet, beside: Point, attacker: Point) -> None:
    """Beside the target, and away from the attacker, whose range it would otherwise hide."""
    inner = _WIDTH - 26
    notes = [(line, colour) for words, colour in forecast.notes for line in canvas.wrap(words, 13, inner)]
    table = 0 if forecast.chance is None else _HEAD + _ROW * len(forecast.parts) + 6
    height = kit.TITLE_BAR + 18 + table + leading(13) * len(notes)
    lower = (height / 2 - _HEAD / 2) * ((attacker[1] < beside[1]) - (attacker[1] > beside[1]))
    rect = clear_of(canvas, (_WIDTH, height), (beside[0], beside[1] + lower), attacker)
    kit.panel(canvas, rect, forecast.title, tr("estimate") if forecast.estimate else "", active=bool(table))
    left, right, top = rect.left + 13, rect.right - 13, rect.top + kit.TITLE_BAR
    if forecast.chance is not None:
        percent = min(99, max(1, round(forecast.chance * 100)))
        end = canvas.text(f"{'~' * forecast.estimate}{percent}%", (left, top + 23), 26, GLEAM, "bold")
        canvas.text(forecast.of_what, (end + 8, top + 26), 14, QUIET, fit=right - end - 8)
        kit.bar(canvas, Rect(left + 1, top + 41, inner - 2, 6), float(forecast.chance), BRASS_TONES)
    for row, (label, figure) in enumerate(forecast.parts):
        y = top + _HEAD + 12 + row * _ROW
        canvas.text(label, (left, y), 13, QUIET, fit=inner - canvas.width(figure, 13, "bold") - 8)
        canvas.text(figure, (right, y), 13, BRIGHT, "bold", RIGHT)
    for row, (words, colour) in enumerate(notes):
        canvas.text(words, (left, top + table + 16 + row * leading(13)), 13, colour)


def of_shot(world: World, aim: gunnery.Aim) -> Sheet:
    if aim.nothing_left:
        return Sheet(tr("Nothing left to hit"), [(tr(_NOTHING_LEFT), BAD)])
    parts = (
        (tr("Your strength"), str(aim.strength)),
        *_defence(aim.defence, aim.bonus),
        *([(tr("In port"), tr("easier to hit"))] if aim.in_port else []),
        (
            tr_n("{n} roll of 0–{most}", "{n} rolls of 0–{most}", aim.rolls, most=FACES - 1),
            tr("needs {roll}+", roll=aim.threshold),
        ),
    )
    title, stakes = _stakes(world, aim)
    return Sheet(
        title,
        [(stakes, BRIGHT)],
        aim.chance,
        tr("to hit") if aim.rolls == 1 else tr("to hit at least once"),
        aim.estimate,
        parts,
    )


def _stakes(world: World, aim: gunnery.Aim) -> tuple[str, str]:
    """What the salvo goes to, and what it can do there."""
    if victim := aim.victim:
        toll = tr(
            "Each hit takes {damage} of its {left} hit points.", damage=aim.damage, left=hit_points(victim)
        )
        if aim.target == "ship":
            toll = tr(
                "Each hit takes {damage} of its {left} durability.",
                damage=aim.damage,
                left=hit_points(victim),
            )
        limit = tr("These guns can destroy it.") if aim.lethal else tr("These guns stop at 1.")
        return wording.name(world.catalogue, victim), f"{toll} {limit}"
    if aim.target == "town":
        return tr("The town"), tr("A hit kills a citizen, but never the last, or destroys a building.")
    lost = wording.ruins(world.catalogue, aim.at_stake)
    return lost, tr("A hit destroys: {ruins}.", ruins=lost)


def _of_assault(world: World, attacker: Unit, odds: AssaultOdds) -> Sheet:
    parts = (
        (tr("Your attack"), str(odds.attack)),
        *_defence(odds.defence, odds.bonus),
        (
            tr("Hit points, yours to theirs"),
            tr("{yours} to {theirs}", yours=hit_points(attacker), theirs=odds.defender.health),
        ),
        (tr("Each roll of 0–{most}", most=FACES - 1), tr("needs {roll}+", roll=odds.threshold)),
    )
    notes = [(tr("Each roll costs one side a hit point, until one is destroyed."), BRIGHT)]
    if odds.support:
        notes.append(
            (
                tr(
                    "Supporting fire comes first, from: {unit}.",
                    unit=wording.name(world.catalogue, odds.support),
                ),
                BAD,
            )
        )
    return Sheet(
        wording.name(world.catalogue, odds.defender), notes, odds.chance, tr("to win"), odds.estimate, parts
    )


def _defence(defence: int, bonus: Bonus) -> list[tuple[str, str]]:
    shelters = [(f"   {name}", f"+{percent}%") for name, percent in wording.shelters(bonus)]
    return [(tr("Its defence"), str(defence)), *shelters]
