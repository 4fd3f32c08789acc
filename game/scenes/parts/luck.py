"""How the dice fell in a battle: each side's hits against those that were to be expected."""

from collections.abc import Mapping
from typing import NamedTuple

from game import ui
from game.render.palette import SIDE_TONES
from game.ui.canvas import Run
from game.ui.theme import BAD, BRASS_TONES, BRIGHT, GOOD, SIDE_TEXT
from game.words import tr

_FAIR_SHARE = 0.02


class Luck(NamedTuple):
    hits: int
    expected: float
    rolls: int
    counted: str
    """The rolls in the theatre's words, such as "12 attacks"."""


def luck_panel(luck: Mapping[int, Luck], names: Mapping[int, str], *, sealed: bool = False) -> ui.Node:
    """The sides come in the order of their `names`. In a `sealed` battle the odds are only estimates."""
    meaning = tr(
        "The expected hits are the chances of all the attacks, added up. Luck is the hits beyond them."
    )
    note = tr("estimated from the ratings") if sealed else tr("hits against expected hits")
    sides = (_side(side, name, luck[side]) for side, name in names.items())
    panel = ui.Panel(*sides, title=tr("Luck"), note=note, gap=12, inset=(16, 11))
    return panel.tip("luck", ui.Tip(tr("Luck"), (meaning,)))


def signed_hits(beyond: float) -> str:
    return f"{round(beyond, 1) or 0:+.1f}".replace("-", "−")


def _side(side: int, name: str, luck: Luck) -> ui.Node:
    beyond, rolls = round(luck.hits - luck.expected, 1), max(1, luck.rolls)
    who = ui.Line([(name, SIDE_TEXT[side]), "  ", luck.counted])
    return ui.Column(
        ui.Row(who.grow(), ui.Line([signed_hits(beyond), "  ", _verdict(beyond, rolls)])),
        ui.gauge(tr("Hits"), luck.hits / rolls, SIDE_TONES[side], str(luck.hits), size=13),
        ui.gauge(tr("Expected"), luck.expected / rolls, BRASS_TONES, f"{luck.expected:.1f}", size=13),
        gap=1,
    )


def _verdict(beyond: float, rolls: int) -> Run:
    """A hit more or less tells in a skirmish, but not among a fleet's hundreds of rolls."""
    if abs(beyond) < max(1, rolls * _FAIR_SHARE):
        return tr("fair"), BRIGHT
    return (tr("lucky"), GOOD) if beyond > 0 else (tr("unlucky"), BAD)
