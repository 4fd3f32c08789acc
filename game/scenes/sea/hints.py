"""The line that says what to do next, and the tips of the ship's buttons."""

from pygame import Rect

from game.scenes.log import Line
from game.scenes.sea.helm import Helm
from game.scenes.sea.intent import Aim, Choose, Intent, Visit, Voyage
from game.scenes.sea.panels import SHIP_PANEL
from game.scenes.sea.status import MARGIN
from game.ui import keys
from game.ui.canvas import CENTRE, Canvas, Run
from game.ui.theme import BAD, BRIGHT, OUTLINE

TIPS = {
    "Port": "Trade, repair and refit.",
    "Route": "Send the ship round several ports. It buys and sells by itself until it sights an enemy.",
    "Resume": "Carry on with orders that were halted.",
    "Anchor": "Give up any orders, and the rest of this turn’s moves.",
    "Cards": "Choose the three cards that this ship fights with.",
    "Cancel": "Leave the ship’s orders as they were.",
    "Sail this route": "Call at the ports in this order, round and round.",
}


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
        case Voyage(why_not=why_not) if why_not:
            return [(why_not, BAD)]
        case Voyage(cell=cell) if off := [t for t in helm.view.world.towns if cell in t.roadstead]:
            duty = "keeps it from being blockaded" if off[0].side == helm.view.side else "blockades it"
            return ["The roadstead of ", (off[0].name, BRIGHT), f". A ship that lies here {duty}."]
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
            return ["Click to go ashore in ", (town.name, BRIGHT), "."]
        case Choose(ship=ship) if ship.id != helm.chosen:
            return ["Click to take the helm of ", (ship.name, BRIGHT), "."]
    if not helm.waiting():
        return ["Every ship has its orders. ", _key("proceed"), " ends the turn."]
    if helm.ship not in helm.waiting():
        return [_key("next"), " goes to a ship that can still sail."]
    return ["Click the water or the clouds to sail, a port to trade, or a stranger to attack."]


def draw(canvas: Canvas, line: Line) -> None:
    corner = (MARGIN, canvas.area.bottom - SHIP_PANEL[1] - 15)
    strip = Rect(0, 0, canvas.runs_width(line, 13) + 18, 21).move_to(bottomleft=corner)
    canvas.fill(OUTLINE, strip, 220)
    canvas.runs(line, strip.center, 13, CENTRE)


def _key(binding: str) -> Run:
    return keys.label(binding), BRIGHT
