"""How to play on the chart, page by page."""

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
            "The market points out the best run, and the ledger the best routes to repeat."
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
            "You are asked before any act of war. It costs taxes, and rivals remember it. Peace has a "
            "price, and binds for a time. Diplomacy tells what each leader thinks, and would agree to."
        ),
    ),
)
_PORTS = (
    (
        "town",
        tr_later("Win free ports"),
        tr_later(
            "Sell a free port what it wants, or beat monsters near it, and your standing there grows until "
            "it joins you. Storming its garrison is quicker, but other ports and your rivals resent it."
        ),
    ),
    (
        "deal",
        tr_later("Race for contracts"),
        tr_later(
            "Free ports want goods delivered, convoys escorted, outlaws beaten and wrecks found. There is "
            "nothing to sign: the first faction to do it in time gets gold and standing."
        ),
    ),
    (
        "speed",
        tr_later("Guard your lanes"),
        tr_later(
            "Each port sends its gold and resources home by a dashed lane. At war, a warship on the lane can "
            "Raid it, and near the port blockades it. A port that joined leaves if it stays cut off."
        ),
    ),
    (
        "flags",
        tr_later("Hire privateers"),
        tr_later(
            "A privateer raids a rival’s lanes for you without a war, and looks like any pirate. Beat one "
            "to open the lane again, and everybody learns who paid it."
        ),
    ),
    (
        "prices",
        tr_later("Follow the news"),
        tr_later(
            "Gluts, shortages and storms change the markets. The report begins each turn with what has "
            "happened, and each line leads to its place. The ledger lists towns, prices and routes."
        ),
    ),
)
PAGES = {
    tr_later("Ships and trade"): _SHIPS,
    tr_later("Towns and war"): _WAR,
    tr_later("Ports and lanes"): _PORTS,
}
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
    (("reports", "repair"), tr_later("Report, ledger")),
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
        return [pages.wide(170 * len(PAGES)), ui.Button(duels, tr("How to duel")).wide(188)]

    def _turn_to(self, page: str) -> None:
        self.rules = PAGES[page]
