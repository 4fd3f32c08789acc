"""What every screen of a duel has: the captains on either side of the sea, and a shelf for the cards."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game import ui
from game.render.cards import SEASCAPE_SIZE
from game.render.palette import SIDE_TONES, Colour
from game.render.vessels import BUST_SIZE, FLAG_FRAMES, FLAG_SECONDS, FLAG_SIZE, bust, flag, own_bust
from game.scenes.duel import wording
from game.scenes.duel.card_face import SLOT
from game.scenes.duel.inset import InsetCanvas, InsetControls
from game.scenes.duel.ships_view import Afloat, ShipsView
from game.ui.canvas import LAYOUT
from game.ui.panel_cache import PanelCache
from game.ui.theme import BRIGHT, OUTLINE, SIDE_TEXT
from game.words import spoken, tr

OpenMenu = Callable[[], object] | None

_SHELF_HEIGHT = LAYOUT[1] - SEASCAPE_SIZE[1]
_OVERHANG = 10
"""Of the shelf, so that its corners are out of sight."""


class DuelScreen:
    """The sea is drawn for each frame, and the panels over it only when they change."""

    def __init__(self, ships: ShipsView) -> None:
        self.ships = ships
        self._panel_cache = PanelCache()

    def draw(
        self,
        canvas: ui.Canvas,
        controls: ui.Controls,
        rect: Rect,
        panels: Callable[[], ui.Node],
        *depends_on: object,
    ) -> ui.Canvas:
        """In a rectangle of a page's shape. Returns its canvas, for what is to lie over the panels."""
        page, ships = InsetCanvas(canvas, rect), self.ships
        on_page = InsetControls(controls, rect, page.scale / canvas.scale)
        ships.draw(page)
        flutter = int(ships.clock / FLAG_SECONDS * FLAG_FRAMES)
        reasons = flutter, [one.durability for one in ships.sides.values()], spoken(), depends_on
        self._panel_cache.draw(page, controls, "panels", lambda: ui.show(page, on_page, panels()), reasons)
        return page


def duel_panels(
    ships: ShipsView,
    shelf: ui.Node,
    middle: ui.Child = None,
    score: ui.Child = None,
    menu: OpenMenu = None,
    corner: ui.Child = None,
    dossiers: Sequence[ui.Child] = (None, None),
) -> ui.Node:
    """`middle` lies low on the sea, `score` at the top, and `corner` under the right captain.

    The `dossiers` lie under each ship's durability.
    """

    def wing(one: Afloat, button: ui.Child) -> ui.Node:
        captain = _captain(one, ships.clock).align(y=ui.BOTTOM)
        return ui.Column(captain.grow(), ui.Stack(button).tall(28), gap=5).wide(196)

    left, right = ships.sides.values()
    pause = menu and ui.Button(ui.Control("menu", menu, "cancel"), tr("Menu"), 14).align(ui.LEFT).between(104)
    top = ui.Row(_vessel(left).grow(), ui.Stack(score).wide(144), _vessel(right).grow(), gap=10).tall(60)
    ours, theirs = (ui.Stack(one).align(y=ui.TOP).grow() for one in dossiers)
    known = ui.Row(ours, ui.Space().wide(144), theirs, gap=10)
    between = ui.Column(top, known, ui.Space(), middle and middle.align(ui.CENTRE).pad(bottom=8))
    above = ui.Row(wing(left, pause), between.grow(), wing(right, corner), gap=10)
    below = ui.Panel(shelf.tall(SLOT.height), inset=(2 * _OVERHANG, 6), solid=False)
    below.tall(_SHELF_HEIGHT + _OVERHANG)
    return ui.Stack(
        below.pad(-_OVERHANG, bottom=-_OVERHANG).align(y=ui.BOTTOM),  # first, so the keys begin at the cards
        above.pad(12, top=12, bottom=_SHELF_HEIGHT + 5),
    )


def prompt_panel(words: str, colour: Colour) -> ui.Node:
    return ui.Panel(ui.Bold(words, 18, colour), inset=(22, 7), solid=False)


def _captain(one: Afloat, clock: float) -> ui.Node:
    combatant = one.combatant
    rank = tr(combatant.owner) or (tr("Of no nation") if combatant.ship else tr("Sea monster"))
    power = _explained(one, "power", ui.Line([tr("Power") + " ", (str(combatant.power), BRIGHT)], 15))
    armour = _explained(one, "armour", ui.Line([tr("Armour") + " ", (str(combatant.armour), BRIGHT)], 15))
    face = bust(own_bust(combatant.name, combatant.portrait), one.livery, facing_left=one.way > 0)
    column = ui.Column(
        combatant.flag and ui.Image(flag(combatant.flag, one.livery, clock), *FLAG_SIZE),
        ui.Image(face, *BUST_SIZE, framed=True).pad(0, 7),
        ui.Heading(wording.captain(combatant), 21).pad(top=5),
        ui.Text(rank, 14, SIDE_TEXT[one.livery]),
        ui.Row(power, armour, gap=16).pad(top=6),
        gap=0,
        x=ui.CENTRE,
    )
    return ui.Panel(column, inset=(8, 9), solid=False)


def _vessel(one: Afloat) -> ui.Node:
    full = one.combatant.full_durability

    def notch(canvas: ui.Canvas, bar: Rect) -> None:
        for point in range(1, full) if full <= bar.width // 4 else ():
            canvas.fill(OUTLINE, bar.move_to(left=bar.left + bar.width * point // full, width=1), 110)

    bar = ui.Bar(one.durability / full, SIDE_TONES[one.livery], 12, one.at_risk / full)
    name = ui.Row(ui.Badge(one.livery, 5), ui.Heading(wording.owned_vessel(one.combatant), 18))
    gauge = ui.Row(
        ui.Note(tr("Hull"), 13).between(most=64),
        ui.Stack(bar, ui.Drawing(notch)).tall(12).grow(),
        ui.Stack(ui.Bold(f"{round(one.durability)} / {full}", 16).align(ui.RIGHT)).between(56),
    )
    return _explained(one, "durability", ui.Panel(name, gauge, gap=0, inset=(13, 7)))


def _explained(one: Afloat, figure: str, node: ui.Node) -> ui.Node:
    return node.tip(f"{figure} {one.combatant.side}", wording.figure_tip(figure))
