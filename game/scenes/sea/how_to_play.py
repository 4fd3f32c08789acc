"""How to play on the chart, on two pages."""

from game import ui
from game.scenes.app import App
from game.scenes.duel.how_to_play import HowToPlay as DuelHelp
from game.scenes.help_page import HelpPage
from game.scenes.parts.pictures import mark
from game.words import tr, tr_later

_SHIPS = (
    (
        "speed",
        tr_later("Sail and explore"),
        tr_later(
            "Pick any water, or the clouds. A ship carries on by itself in later turns, and stops when it "
            "sights an enemy. You see other ships only near your own ships and ports."
        ),
    ),
    (
        "gold",
        tr_later("Trade"),
        tr_later(
            "Buy goods where they are made, and sell them where they are wanted. Each crate moves the price. "
            "The market points out the best run, and a route repeats one for you."
        ),
    ),
    (
        "cards",
        tr_later("Duel"),
        tr_later(
            "Pick a ship or monster, then Attack with three cards, or Settle a sure victory at once. "
            "Nobody can be attacked in port or inside the buoys."
        ),
    ),
    (
        "durability",
        tr_later("Win or lose"),
        tr_later(
            "The winner takes gold, cargo and experience. A beaten ship sits out, protected. At durability "
            "0 it is forced to its nearest own port, and stays there until it is repaired."
        ),
    ),
    (
        "town",
        tr_later("Grow stronger"),
        tr_later(
            "Ports repair, and sell cards, equipment and flags. Buildings, equipment, skills, the flag and "
            "combat power all raise a card's level. Only your own ports build, and launch ships."
        ),
    ),
)
_WAR = (
    (
        "production",
        tr_later("Towns"),
        tr_later(
            "Citizens work the best land by themselves. Choose what each town makes, and buy technologies "
            "for more. Some units need a resource: an engineer must join it to the town by road."
        ),
    ),
    (
        "army",
        tr_later("March and assault"),
        tr_later(
            "Pick the land to march, and a neighbouring enemy to assault it, to the death. Hills, walls and "
            "fortifying help the defender. Walk into a town with no defenders to take it."
        ),
    ),
    (
        "embark",
        tr_later("Over the sea"),
        tr_later(
            "Embark beside a ship or in its port. Sail to the far shore, choose a passenger beside the "
            "ship’s panel, and pick the land. Passengers go down with their ship."
        ),
    ),
    (
        "bombard",
        tr_later("Bombard"),
        tr_later(
            "Guns and most warships shell any cell that you can see in range, and nothing fires back. Walls "
            "fall first, then defenders weaken. Few guns kill. Shell a road to cut off a resource."
        ),
    ),
    (
        "pact",
        tr_later("War and peace"),
        tr_later(
            "You are asked before any act of war. Make peace, buy a resource, or sign a pact, which brings a "
            "partner into the war when the other is attacked on its own territory."
        ),
    ),
)
PAGES = {tr_later("Ships and trade"): _SHIPS, tr_later("Towns and war"): _WAR}
_MOUSE = (
    (tr_later("Left click"), tr_later("Choose, move, attack, go ashore")),
    (tr_later("Right click"), tr_later("Cancel")),
    (tr_later("Drag, wheel"), tr_later("Pan, zoom")),
)
_KEYS = (
    (("up", "down", "left", "right"), tr_later("Move the cursor")),
    (("confirm",), tr_later("Act at the cursor")),
    (("next", "next_here"), tr_later("Next unit; next in this cell")),
    (("next_target",), tr_later("Next stranger, town or target")),
    (("slot_1", "slot_2", "slot_3"), tr_later("The unit's buttons")),
    (("salvo",), tr_later("Bombard")),
    (("guard",), tr_later("Move a whole stack")),
    (("towns", "technology", "diplomacy"), tr_later("Towns, technology, diplomacy")),
    (("load_cargo", "set_sail"), tr_later("In port: load the best run, sail it")),
    (("repair",), tr_later("In port: repair all")),
    (("undo", "hint"), tr_later("Undo, hint")),
    (("proceed",), tr_later("End the turn")),
    (("cancel",), tr_later("Cancel, or the menu")),
)


class HowToPlay(HelpPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, mark, _SHIPS, _MOUSE, _KEYS)

    def links(self) -> list[ui.Node]:
        shown = next(page for page, rules in PAGES.items() if rules == self.rules)
        pages = ui.tabs("", [ui.Tab(page, tr(page)) for page in PAGES], shown, self._turn_to)
        duels = ui.Control("duels", lambda: self.app.push(DuelHelp(self.app)), "help")
        return [pages.wide(366), ui.Button(duels, tr("How to duel")).wide(188)]

    def _turn_to(self, page: str) -> None:
        self.rules = PAGES[page]
