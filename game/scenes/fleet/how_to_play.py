"""How to play, on three pages."""

from functools import lru_cache

from pygame import Surface

from game import ui
from game.render.fleet.sky import stock_tile
from game.render.fleet.sprites import emblem, goal_picture
from game.render.surfaces import clear_surface
from game.rules.fleet.scenario import GOAL_KINDS, TERRAINS
from game.scenes.app import App
from game.scenes.help_page import HelpPage
from game.words import tr, tr_later

_FIRST = (
    (
        "thrust",
        tr_later("A ship at a time"),
        tr_later(
            "Sides take turns. In yours, one ship and the small craft in its square each move once and then "
            "attack, never the other way round. A round ends when every unit has had its turn."
        ),
    ),
    (
        "relay",
        tr_later("Goals and the score"),
        tr_later(
            "You score the price of what you destroy, and for each goal where only you have ships as a round "
            "ends. Small craft hold no goal. The bars at the top show the race to the winning score."
        ),
    ),
    (
        "heavy_laser",
        tr_later("Guns"),
        tr_later(
            "Lasers reach only their own square, and all else one further. Attack I is for ships of its size "
            "or larger, Attack II for small ones. A ship's hit leaves its target shaken, and worse at aiming."
        ),
    ),
    (
        "crossfire",
        tr_later("Spread out"),
        tr_later(
            "You hit more often when a ship of yours in another square is also next to the target. A crowded "
            "square fouls its own fire, and a salvo splashes every ship in it."
        ),
    ),
    (
        "order",
        tr_later("Your commander"),
        tr_later(
            "Each of your commander's orders can be given once a battle, and holds for the whole fleet until "
            "the round ends. Give it early in a round in which much will be fired."
        ),
    ),
)
_SALVOS_AND_CRAFT = (
    (
        "lock",
        tr_later("Salvos"),
        tr_later(
            "Missiles and torpedoes are few, and land as the round ends. Fired at once they often miss. Lock "
            "first and they cannot, but the ship must stay where it is, and the enemy sees the lock."
        ),
    ),
    (
        "intercept",
        tr_later("Screening"),
        tr_later(
            "A squadron on intercept tries to shoot down each salvo that comes for its square, locked or "
            "not. A squadron that escorts a ship's salvos fires at such interceptors first."
        ),
    ),
    (
        "hold",
        tr_later("Held fire"),
        tr_later(
            "Attack II that a ship does not fire is held. It strikes first at small craft that attack the "
            "ship, or at a salvo coming for any friend in its square."
        ),
    ),
    (
        "scattered",
        tr_later("Docking and merging"),
        tr_later(
            "A squadron that has lost many craft is scattered, and few of it fight until it docks. Merge "
            "two of one model in a hangar, and one's command points are freed."
        ),
    ),
    (
        "reserve",
        tr_later("The reserve"),
        tr_later(
            "Command points cap what is in play. With points to spare, call a unit to your home row. It "
            "arrives next round, and the enemy sees where. A ship cannot attack in that round."
        ),
    ),
)
_BOARD = (
    (
        "relay",
        tr_later("Relays"),
        tr_later(
            "End a round with only your ships at a relay, and it is yours until the enemy takes it. It "
            "scores each round and adds to your command points. Small craft hold nothing."
        ),
    ),
    (
        "station",
        tr_later("Stations"),
        tr_later(
            "A station scores only for a round that ends with your ships there and none of the enemy's. One "
            "ship is enough to contest it."
        ),
    ),
    (
        "convoy",
        tr_later("Convoys"),
        tr_later(
            "A convoy moves a square along its line and scores when a round ends with only its own side's "
            "ships beside it. The last step is worth most."
        ),
    ),
    (
        "storm",
        tr_later("Ion storms"),
        tr_later(
            "As a round ends, a storm harms all inside but craft in a hangar, and drifts on. Dashed squares "
            "show where it will be next."
        ),
    ),
    (
        "gravity_well",
        tr_later("Terrain"),
        tr_later(
            "A nebula hides, debris weakens salvos, and asteroids bar capital ships. In a gravity well you "
            "are easy to hit and slow to leave. Point at a square to read its figures."
        ),
    ),
)
PAGES = {
    tr_later("First steps"): _FIRST,
    tr_later("Salvos and craft"): _SALVOS_AND_CRAFT,
    tr_later("The board"): _BOARD,
}
_MOUSE = (
    (tr_later("Click a square"), tr_later("Move there")),
    (tr_later("Click an enemy"), tr_later("Fire; craft fly to it")),
    (tr_later("Click your unit"), tr_later("Take it up; again, alone")),
    (tr_later("Right click"), tr_later("Back to all in hand")),
)
_KEYS = (
    (("up", "down", "left", "right"), tr_later("Move the cursor")),
    (("next_target",), tr_later("Next target, or unit here")),
    (("confirm",), tr_later("Act at the cursor")),
    (("next",), tr_later("Next ship, or unit")),
    (("proceed",), tr_later("Fire, dock, launch or end")),
    (("slot_1", "slot_2", "slot_3"), tr_later("Aim one weapon")),
    (("slot_6", "slot_7", "slot_8"), tr_later("Intercept, escort, dock…")),
    (("threat", "salvo", "guard"), tr_later("Lock; salvos; hold Attack II")),
    (("hangar", "reserve", "cutaway"), tr_later("Hangars; reserve; orders")),
    (("undo", "log"), tr_later("Undo; battle log")),
    (("hint",), tr_later("Hint")),
    (("cancel",), tr_later("Back, or the menu")),
)


def illustration(name: str) -> Surface:
    """A square picture of a goal or a terrain, or else an icon."""
    if name in GOAL_KINDS:
        return _squared(goal_picture(name, 1))
    return _squared(stock_tile(name)) if name in TERRAINS else emblem(name)


@lru_cache(maxsize=16)
def _squared(picture: Surface) -> Surface:
    square = clear_surface((max(picture.size),) * 2)
    square.blit(picture, picture.get_rect(center=square.get_rect().center))
    return square


class HowToPlay(HelpPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, illustration, _FIRST, _MOUSE, _KEYS)

    def links(self) -> list[ui.Node]:
        shown = next(page for page, rules in PAGES.items() if rules == self.rules)
        return [ui.tabs("", [ui.Tab(page, tr(page)) for page in PAGES], shown, self._turn_to).wide(560)]

    def _turn_to(self, page: str) -> None:
        self.rules = PAGES[page]
