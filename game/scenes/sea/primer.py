"""How to play on the chart, on two pages."""

from functools import partial

from pygame import Rect

from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.duel.primer import Primer as DuelPrimer
from game.scenes.sea.port.pictures import mark
from game.ui import keys, kit, widgets
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import HEADING, QUIET

_SHIPS = (
    (
        "speed",
        "Sail and explore",
        "Click any water, or the clouds. A ship carries on by itself in later turns, and stops when it "
        "sights an enemy. You see other ships only near your own ships and ports.",
    ),
    (
        "gold",
        "Trade",
        "Buy goods where they are made, and sell them where they are wanted. Each crate moves the price. "
        "The market points out the best run, and a route repeats one for you.",
    ),
    (
        "cards",
        "Duel",
        "Click a ship or monster, then Attack. Each side plays three cards: colour decides a round, then "
        "level, then combat power. Nobody can be attacked in port or inside the buoys.",
    ),
    (
        "durability",
        "Win or lose",
        "The winner takes gold, cargo and experience. A beaten ship sits out, protected. At durability 0 it "
        "is forced to its nearest own port, and stays there until it is repaired.",
    ),
    (
        "town",
        "Grow stronger",
        "Ports repair, and sell cards, equipment and flags. Buildings, equipment, skills, the flag and "
        "combat power all raise a card's level. Only your own ports build, and launch ships.",
    ),
)
_WAR = (
    (
        "production",
        "Towns",
        "Citizens work the best land by themselves. Choose what each town makes, and buy technologies for "
        "more. Some units need a resource: an engineer must join it to the town by road.",
    ),
    (
        "army",
        "March and assault",
        "Click the land to march, and a neighbouring enemy to assault it, to the death. Hills, walls and "
        "fortifying help the defender. Walk into a town with no defenders to take it.",
    ),
    (
        "embark",
        "Over the sea",
        "Embark beside a ship or in its port. Sail to the far shore, choose a passenger beside the ship’s "
        "panel, and click the land. Passengers go down with their ship.",
    ),
    (
        "bombard",
        "Bombard",
        "Guns and most warships shell any cell that you can see in range, and nothing fires back. Walls "
        "fall first, then defenders weaken. Few guns kill. Shell a road to cut off a resource.",
    ),
    (
        "pact",
        "War and peace",
        "You are asked before any act of war. Make peace, buy a resource, or sign a pact, which brings a "
        "partner into the war when the other is attacked on its own territory.",
    ),
)
PAGES = {"Ships and trade": _SHIPS, "Towns and war": _WAR}
_CONTROLS: dict[str, tuple[tuple[str | tuple[str, ...], str], ...]] = {
    "On the chart": (
        ("Left click", "Choose, move, attack, go ashore"),
        ("Drag, wheel", "Pan, zoom"),
        (("up", "down", "left", "right"), "Move the cursor"),
        (("confirm",), "Act at the cursor"),
        (("next", "next_here"), "Next unit; next in this cell"),
        (("next_target",), "Next stranger, town or target"),
        (("salvo",), "Bombard"),
        (("towns", "technology", "diplomacy"), "Towns, technology, diplomacy"),
        (("slot_1", "slot_2", "slot_3"), "The unit's buttons"),
        (("undo",), "Undo"),
        (("proceed",), "End the turn"),
        (("cancel",), "Cancel, or the menu"),
    ),
    "In port": (
        (("slot_1", "slot_2", "slot_3"), "Choose a tab"),
        (("load_cargo", "set_sail"), "Load the best run, and sail it"),
        (("repair",), "Repair all"),
        (("next_target",), "Next ship in this port"),
    ),
}


class Primer(Popup):
    """`Primer(app)` is pushed over any scene."""

    def __init__(self, app: App) -> None:
        super().__init__(app, Controls(focus="close"))
        self._page = next(iter(PAGES))

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(canvas, (1000, 620), "How to play")
        for number, (picture, title, text) in enumerate(PAGES[self._page]):
            at = Rect(inside.left + 76, inside.top + 28 + number * 100, 530, 66)
            canvas.image(mark(picture), Rect(inside.left, at.top - 18, 60, 60))
            canvas.text(title, (at.left, at.top - 14), 18, HEADING, "title")
            canvas.paragraph(text, at, 15)
        for number, page in enumerate(PAGES):
            tab = Rect(inside.left + number * 186, inside.bottom - 34, 180, 34)
            turn = Control(page, tab, partial(setattr, self, "_page", page))
            widgets.choice(canvas, self.controls, turn, page, chosen=page == self._page)
        _draw_controls(canvas, inside.right - 320, inside.top + 10)
        rect = Rect(inside.right - 320, inside.bottom - 34, 188, 34)
        duels = Control("duels", rect, lambda: self.app.push(DuelPrimer(self.app)), "help")
        widgets.button(canvas, self.controls, duels, "How to duel")
        self.close_button(canvas, inside)


def _draw_controls(canvas: Canvas, left: int, y: int) -> None:
    for place, lines in _CONTROLS.items():
        kit.caption(canvas, place, (left, y))
        for gesture, meaning in lines:
            x, y = left, y + 24
            if isinstance(gesture, str):
                canvas.text(gesture, (x, y), 14, HEADING, "bold")
            else:
                for binding in gesture:
                    x = kit.key_cap(canvas, keys.label(binding), (x, y), LEFT).right + 3
            canvas.text(meaning, (left + 110, y), 14, QUIET)
        y += 36
