"""The line that says what to do next."""

from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.sea.contest.raids import check_raid
from game.rules.sea.enemies import will_halt
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.trade.routes import circuit
from game.rules.sea.world import World
from game.scenes.log import Line
from game.scenes.parts.prompts import with_keys
from game.scenes.sea import wording
from game.scenes.sea.orders.intent import Aim, Choose, Intent, Shot, Storm, Trek, Visit, Voyage
from game.scenes.sea.orders.selection import ChartSelection
from game.ui.canvas import Run
from game.ui.input.labels import by_device, in_use, mention
from game.ui.theme import BAD, BRIGHT
from game.words import tr


def hint(selection: ChartSelection, intent: Intent, *, by_keys: bool) -> Line:
    named: dict[str, Run] = {"act": (mention("confirm") if by_keys else tr("Click"), BRIGHT)}
    match intent:
        case Voyage() | Trek() | Storm() | Shot() if intent.why_not:
            return [(intent.why_not, BAD)]
        case Aim(target=unit) | Choose(unit=unit):
            named["name"] = wording.name(selection.view.world.catalogue, unit), BRIGHT
        case Visit():
            named["name"] = tr(intent.town.name), BRIGHT
    sentence = _halting(selection, intent) or _for_ship(selection, intent) or _for_troop(selection, intent)
    return with_keys(sentence or _standing(selection, by_keys), **named)


def _halting(selection: ChartSelection, intent: Intent) -> str:
    course = intent.course if isinstance(intent, Voyage | Trek) else None
    if (
        course
        and selection.unit
        and will_halt(selection.view.world, selection.unit, course.path, course.this_turn)
    ):
        return tr("{act} to set out. In a later turn it will stop for an enemy, and wait for orders.")
    return ""


def _for_ship(selection: ChartSelection, intent: Intent) -> str:
    match intent:
        case Voyage(course=course) if course and course.turns > 1:
            return tr("{act} to set course. The ship sails on by itself in the next turns.")
        case Voyage(cell=cell) if selection.view.world.town_at(cell):
            return tr("{act} to put in, and trade.")
        case Voyage(cell=cell) if selection.ship and _could_raid(selection.view.world, selection.ship, cell):
            return tr("{act} to sail there. With a move left, it can then Raid.")
        case Voyage():
            return tr("{act} to sail there.")
        case Aim() if selection.target is None:
            return tr("{act} to look at {name}, and to attack.")
        case Aim():
            return by_device(
                tr("{cancel} or a right click closes the panel."),
                tr("{cancel} closes the panel."),
            )
        case Visit():
            return tr("{act} to go into {name}.")
    return ""


def _could_raid(world: World, ship: Ship, cell: Cell) -> bool:
    return check_raid(world, replace(ship, cell=cell)) is None


def _for_troop(selection: ChartSelection, intent: Intent) -> str:
    world, troop = selection.view.world, selection.troop
    match intent:
        case Shot():
            return tr("{act} to fire.")
        case Storm():
            return tr("{act} to assault. It is fought to the death.")
        case Trek() if selection.mode == "leading":
            return tr("{act} to send them all there.")
        case Trek(course=course) if course and course.turns > 1:
            return tr("{act} to set out. The troop marches on by itself in the next turns.")
        case Trek(cell=cell) if world.ships_at(cell) and not world.town_at(cell):
            return tr("{act} to go aboard.")
        case Trek() if troop and troop.aboard is not None:
            return tr("{act} to land there.")
        case Trek():
            return tr("{act} to march there.")
        case Choose(unit=unit) if troop and troop.cell != unit.cell:
            joining = tr("{act} to choose {name}. To join it, press {slot_1} first.")
            return by_device(joining, tr("{act} to choose {name}. To join it, choose Go to first."))
        case Choose(unit=unit) if unit.id != selection.chosen:
            return tr("{act} to choose {name}.")
    return ""


def _standing(selection: ChartSelection, by_keys: bool) -> str:
    if selection.ship and (laid := circuit(selection.view, selection.ship, selection.route or ())):
        about = tr("At known prices this route earns {earnings}.", earnings=wording.earnings(laid))
        return f"{about} " + by_device(
            tr("{slot_2} sets sail."), tr("{next_action} leads to Sail this route.")
        )
    if selection.route is not None and in_use.pad:
        return tr(
            "Pick the ports in order ({next_target} finds them), then {next_action} to Sail this route."
        )
    if selection.route is not None:
        return tr(
            "Pick the ports to call at, in order ({next_target} finds them), then {slot_2} to set sail."
        )
    if selection.mode == "aiming":
        return tr("Pick a cell in range ({next_target} finds the targets). {cancel} cancels.")
    if selection.mode:
        return tr("Pick the cell to go to. {cancel} cancels.")
    if not (waiting := selection.waiting()):
        return tr("Every unit has its orders. {proceed} ends the turn.")
    if selection.unit not in waiting:
        return tr("{next} goes to a unit with something to do.")
    if in_use.pad:
        return tr("Steer to a cell, and {confirm} acts there. {next_target} finds strangers and towns.")
    if by_keys:
        return tr(
            "The arrows pick a cell, {next_target} finds strangers and towns, and {confirm} acts there."
        )
    if selection.troop:
        return tr("Click the land to march, or an enemy to attack.")
    return tr("Click the water or the clouds to sail, a port to trade, or a stranger to attack.")
