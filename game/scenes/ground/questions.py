"""What a battle asks before an order that the player may regret."""

from collections.abc import Callable

from pygame import Rect

from game.rules.ground.unit import Unit
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.ground import wording
from game.scenes.pause_menu import asking_first
from game.words import tr

_Order = Callable[[], object]


def conceding(app: App, question: str, cost: str, concede: _Order) -> Answer:
    """An entry of the menu."""
    warning = tr(
        "It counts as a defeat, and everyone still on the field is taken captive. Heroes come back badly "
        "hurt, and lose all experience towards their next level. Those who first flee from the edge of "
        "the map lose nothing."
    )
    return asking_first(
        app, question, f"{cost}\n{warning}".strip(), tr("Fight on"), Answer(tr("Concede"), concede)
    )


def fleeing(app: App, unit: Unit, flee: _Order) -> Dialog:
    warning = tr("{name} survives, but cannot come back.", name=wording.name(unit))
    return Dialog(app, tr("Flee the field?"), warning, [Answer(tr("Flee"), flee, "flee"), Answer(tr("Stay"))])


def risking(
    app: App, unit: Unit, warning: str, go: _Order, place: Callable[[tuple[int, int]], Rect]
) -> Dialog:
    title = tr("Send {name} this way?", name=wording.name(unit))
    return Dialog(app, title, warning, [Answer(tr("Go on"), go), Answer(tr("Stay"))], place=place)
