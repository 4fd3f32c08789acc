"""The line that says what to do next."""

from pygame import Rect

from game.scenes.log import Line
from game.scenes.sea import wording
from game.scenes.sea.helm import Helm
from game.scenes.sea.intent import Aim, Choose, Intent, Shot, Storm, Trek, Visit, Voyage
from game.scenes.sea.panels import SHIP_PANEL
from game.scenes.sea.status import MARGIN
from game.ui import keys
from game.ui.canvas import CENTRE, Canvas, Run
from game.ui.theme import BAD, BRIGHT, OUTLINE


def hint(helm: Helm, intent: Intent) -> Line:
    if helm.route is not None:
        return [
            "Click the ports to call at, in order (",
            _key("next_target"),
            " finds them), then ",
            _key("slot_2"),
            " to set sail.",
        ]
    match intent:
        case (
            Voyage(why_not=why_not) | Trek(why_not=why_not) | Storm(why_not=why_not) | Shot(why_not=why_not)
        ) if why_not:
            return [(why_not, BAD)]
        case Voyage(course=course) if course and course.turns > 1:
            return ["Click to set course. The ship sails on by itself in the next turns."]
        case Voyage(cell=cell):
            return [
                "Click to put in, and trade." if helm.view.world.town_at(cell) else "Click to sail there."
            ]
        case Aim(target=target) if helm.target is None:
            return ["Click to look at ", (target.name, BRIGHT), ", and to attack."]
        case Aim():
            return [_key("cancel"), " or a right click closes the panel."]
        case Visit(town=town):
            return ["Click to go into ", (town.name, BRIGHT), "."]
    return _army_hint(helm, intent) or _standing_hint(helm)


def _army_hint(helm: Helm, intent: Intent) -> Line:
    match intent:
        case Shot():
            return ["Click or ", _key("confirm"), " to fire."]
        case Storm():
            return ["Click to assault. It is fought to the death."]
        case Trek(course=course) if course and course.turns > 1:
            return ["Click to set out. The troop marches on by itself in the next turns."]
        case Trek(cell=cell) if helm.view.world.ships_at(cell) and not helm.view.world.town_at(cell):
            return ["Click to go aboard."]
        case Trek():
            return [
                "Click to land there."
                if helm.troop and helm.troop.aboard is not None
                else "Click to march there."
            ]
        case Choose(unit=unit) if unit.id != helm.chosen:
            joins = helm.troop is not None and helm.troop.cell != unit.cell
            how: Line = [" To join it, press ", _key("slot_1"), " first."] if joins else []
            return ["Click to choose ", (wording.name(helm.view.world.catalogue, unit), BRIGHT), ".", *how]
    return []


def _standing_hint(helm: Helm) -> Line:
    if helm.mode == "aiming":
        return [
            "Pick a cell in range (",
            _key("next_target"),
            " finds the targets). ",
            _key("cancel"),
            " cancels.",
        ]
    if helm.mode == "going":
        return ["Pick the cell to go to. ", _key("cancel"), " cancels."]
    if not (waiting := helm.waiting()):
        return ["Every unit has its orders. ", _key("proceed"), " ends the turn."]
    if helm.unit not in waiting:
        return [_key("next"), " goes to a unit with something to do."]
    if helm.troop:
        return ["Click the land to march, or an enemy to attack."]
    return ["Click the water or the clouds to sail, a port to trade, or a stranger to attack."]


def draw(canvas: Canvas, line: Line) -> None:
    corner = (MARGIN, canvas.area.bottom - SHIP_PANEL[1] - 15)
    strip = Rect(0, 0, canvas.runs_width(line, 13) + 18, 21).move_to(bottomleft=corner)
    canvas.fill(OUTLINE, strip, 220)
    canvas.runs(line, strip.center, 13, CENTRE)


def _key(binding: str) -> Run:
    return keys.label(binding), BRIGHT
