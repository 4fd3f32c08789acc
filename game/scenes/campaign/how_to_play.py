"""How the three theatres are joined, on one page."""

from game import ui
from game.scenes.app import App
from game.scenes.help_page import HelpPage
from game.scenes.parts.pictures import mark
from game.scenes.sea.how_to_play import HowToPlay as ChartHelp
from game.words import tr, tr_later

_RULES = (
    (
        "captain",
        tr_later("One company"),
        tr_later(
            "Your heroes and your orbital fleet keep their levels, wounds and losses. While the flagship "
            "is in port, one treasury pays to hire, equip, heal, level up, commission and repair."
        ),
    ),
    (
        "war",
        tr_later("Land the party"),
        tr_later(
            "Crossed swords mark a site. Bring the flagship within two steps and land: the battle opens, "
            "and a victory brings its loot or the town."
        ),
    ),
    (
        "bombard",
        tr_later("Shell it first"),
        tr_later(
            "Walls that your guns destroy are rubble on the field, and troops that they hurt are a weaker "
            "garrison. Each ship in range gives a salvo to call down in the battle."
        ),
    ),
    (
        "sight",
        tr_later("Win the sky"),
        tr_later(
            "A port with a sky lift sends the fleet to orbit. Whoever holds orbit scans a part of the "
            "chart each turn, and every few rounds strikes any cell in sight."
        ),
    ),
    (
        "flags",
        tr_later("Setbacks"),
        tr_later(
            "A lost battle may be tried again, at a price, and one too many loses a story. Any battle can be "
            "left to the AI: choose Auto-resolve in its briefing or its menu."
        ),
    ),
)
_MOUSE = (
    (tr_later("Click a pin"), tr_later("The forecast of a landing")),
    (tr_later("Click"), tr_later("The next line of a dialogue")),
)
_KEYS = (
    (("cutaway",), tr_later("The company")),
    (("flee",), tr_later("Land")),
    (("hangar",), tr_later("Lift the fleet to orbit")),
    (("threat",), tr_later("Scan from orbit")),
    (("reserve",), tr_later("Strike from orbit")),
    (("skip_lesson",), tr_later("Skip the lesson")),
    (("cancel",), tr_later("Skip a dialogue")),
)


class HowToPlay(HelpPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, mark, _RULES, _MOUSE, _KEYS)

    def links(self) -> list[ui.Node]:
        chart = ui.Control("the chart", lambda: self.app.push(ChartHelp(self.app)), "help")
        return [ui.Button(chart, tr("How to sail")).wide(188)]
