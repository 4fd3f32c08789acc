"""Commanders: choosing one before the battle, and giving their orders in it."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.render.fleet.sprites import commander_picture
from game.rules.fleet.battle import View
from game.rules.fleet.catalogue import Commander, Order
from game.rules.fleet.commanders import commander_of, order_in_force, orders_left
from game.rules.fleet.commands import Appoint, Command, GiveOrder
from game.rules.fleet.scenario import opponent
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.fleet import wording
from game.ui.theme import FAINT, GLEAM, GOOD, SIDE_TEXT, side_name
from game.words import tr, tr_later

Give = Callable[[Command], object]

_RULE = tr_later(
    "Each order can be given once a battle, and only one in a round. It takes nobody's turn, and holds for "
    "the whole fleet until the round ends."
)
_ABREAST = 4


def face(view: View, side: int, width: int) -> ui.Node:
    picture = commander_picture(view.battle.commanders.get(side, ""), side)
    return ui.Image(picture, width, width * 7 // 6, framed=True)


def commander_tip(view: View, side: int, commander: Commander) -> ui.Tip:
    orders = (
        f"{tr(one.name)}: {wording.effects(one)}"
        + (f" ({state})" if (state := _state(view, side, at)) else "")
        for at, one in enumerate(commander.orders)
    )
    return ui.Tip(tr(commander.name), tuple(orders), f"fleet/commander {view.battle.commanders[side]}")


def commander_tile(app: App, view: View, give: Give) -> ui.Node | None:
    """The side's own, which opens the page that suits the stage. Nothing in a battle without commanders."""
    side = view.side
    if not (commander := commander_of(view, side)):
        return None
    page = Orders if view.battle.stage == "turn" else Appointment
    tip = commander_tip(view, side, commander)
    control = ui.Control("commander", lambda: app.push(page(app, view, give)), "cutaway", tip)
    left = " · ".join(tr(one.name) for one in orders_left(view, side).values())
    below = ui.Text(left, 12, GLEAM) if left else ui.Text(tr("No orders left"), 12, FAINT)
    if (given := order_in_force(view, side)).name:
        below = ui.Text(tr("{order} is in force", order=tr(given.name)), 12, GOOD)
    name = ui.Row(ui.Bold(tr(commander.name), 13).grow(), ui.Text(tr("Commander"), 11, FAINT))
    words = ui.Column(name, below, gap=-1)
    row = ui.Row(face(view, side, 26), words.grow(), ui.KeyCap("cutaway"), gap=9, y=ui.CENTRE)
    return ui.Tile(control, row, inset=(7, 1)).tall(42)


class _Page(Popup):
    def __init__(self, app: App, view: View, give: Give, focus: str) -> None:
        super().__init__(app, ui.Controls(focus=focus))
        self._view, self._give = view, give

    def _order(self, command: Command) -> None:
        self.app.pop()
        self._give(command)


class Appointment(_Page):
    def __init__(self, app: App, view: View, give: Give) -> None:
        super().__init__(app, view, give, f"appoint {view.battle.commanders[view.side]}")
        self._pager = ui.Pager("commanders", rows=1, columns=_ABREAST)

    def content(self) -> ui.Node:
        cards = self._pager.grid(list(self._view.register.commanders), self._card)
        parts = cards.grow(), ui.Paragraph(tr(_RULE)), self.footer(self._pager.buttons())
        return self.panel(tr("Choose a commander"), *parts).size(1060, 530)

    def _card(self, name: str) -> ui.Node:
        view, commander = self._view, self._view.register.commanders[name]
        picture = ui.Image(commander_picture(name, view.side), 116, 136, framed=True)
        return ui.Tile(
            ui.Control(f"appoint {name}", partial(self._order, Appoint(name))),
            picture.align(ui.CENTRE).pad(y=4),
            ui.Heading(tr(commander.name), 18).align(ui.CENTRE),
            ui.Paragraph(tr(commander.lore), 13, lines=3).tall(54),
            *map(_words_of, commander.orders),
            ui.Space(),
            chosen=name == view.battle.commanders[view.side],
            gap=4,
            inset=(12, 8),
        )


class Orders(_Page):
    def __init__(self, app: App, view: View, give: Give) -> None:
        super().__init__(app, view, give, "close")

    def content(self) -> ui.Node:
        sides = self._view.side, opponent(self._view.side)
        both = (self._side(side, one) for side in sides if (one := commander_of(self._view, side)))
        body = ui.Row(*both, gap=28, even=True)
        return self.panel(tr("Commanders"), body, ui.Paragraph(tr(_RULE)), self.footer(), gap=12).wide(820)

    def _side(self, side: int, commander: Commander) -> ui.Node:
        words = ui.Column(
            ui.Bold(side_name(side), 13, SIDE_TEXT[side]),
            ui.Heading(tr(commander.name), 20),
            ui.Paragraph(tr(commander.lore), 13, lines=4),
            gap=1,
        )
        orders = (self._entry(side, *each) for each in enumerate(commander.orders))
        return ui.Column(ui.Row(face(self._view, side, 87), words.grow(), gap=14).pad(2, 4), *orders)

    def _entry(self, side: int, number: int, order: Order) -> ui.Node:
        view, key = self._view, f"slot_{number + 1}"
        state = ui.Note(_state(view, side, number), 12)
        if side != view.side:
            return ui.Plate(ui.Row(_words_of(order).grow(), state, y=ui.CENTRE), inset=(10, 7))
        command = GiveOrder(number)
        control = ui.Control(
            f"order {number}", partial(self._order, command), key, why_not=wording.why_not(view, command)
        )
        row = ui.Row(ui.KeyCap(key), _words_of(order).grow(), state, gap=10, y=ui.CENTRE)
        return ui.Tile(control, row, inset=(10, 7))


def _words_of(order: Order) -> ui.Node:
    return ui.Column(ui.Bold(tr(order.name), 15), ui.Paragraph(wording.effects(order), 13), gap=0)


def _state(view: View, side: int, number: int) -> str:
    for given in view.battle.orders:
        if (given.side, given.order) == (side, number):
            return tr("in force") if given.round == view.battle.round else tr("spent")
    return ""
