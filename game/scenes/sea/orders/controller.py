"""Turns what the player points at and presses into orders, and opens the screens behind the chart."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from game.render import sound
from game.rules.core.grid import Cell
from game.rules.sea.agenda import halted_units
from game.rules.sea.commands import Assault, Bombard, Command, DeclareWar, EndTurn, March, Resume, Sail
from game.rules.sea.legality import war_needed
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.advice import advised_orders
from game.rules.sea.towns.town import Town
from game.rules.sea.war.gunnery import targets
from game.rules.sea.world import Unit
from game.scenes.cursor import Cursor
from game.scenes.dialog import Answer, Dialog
from game.scenes.parts.cycle import next_after
from game.scenes.parts.end_turn import Reminder, end_turn
from game.scenes.sea import wording
from game.scenes.sea.chart.board import Board
from game.scenes.sea.ledger.screen import Ledger
from game.scenes.sea.orders.column import Column, on_their_feet
from game.scenes.sea.orders.intent import Aim, Choose, Shot, Storm, Trek, Visit, Voyage, company_at
from game.scenes.sea.orders.selection import ChartSelection
from game.scenes.sea.orders.voyages import halted_for, laden_arrivals
from game.scenes.sea.panels import placement
from game.scenes.sea.port.harbour import Harbour
from game.scenes.sea.port.subscreen import Host
from game.scenes.sea.realm.offer import OfferPrompt
from game.scenes.sea.realm.town import TownScreen
from game.ui.theme import BAD
from game.words import times, tr, tr_n

_MOST_NAMED = 3


class ChartController:
    def __init__(self, host: Host, selection: ChartSelection, board: Board, cursor: Cursor) -> None:
        self.app, self.host, self.selection = host.app, host, selection
        self.board, self.cursor = board, cursor
        self._column: Column | None = None
        self._minting: set[int] = set()
        """Towns that the player has chosen to leave idle, which are not asked about again."""

    def order(self, command: Command, column: Column | None = None) -> None:
        """An act of war against a faction at peace is asked about first. The `column` follows a march."""
        if not self.host.awaits_orders:
            return
        if self.why_not(command):
            sound.play("refuse")
        elif (rival := war_needed(self.selection.view, command)) is None:
            self._column = column
            self.host.give(command)
        else:
            self.ask_about_war(rival, partial(self.order, command, column))

    def why_not(self, command: Command) -> str:
        return self.selection.why_not(command)

    def ask_about_war(self, rival: int, then: Callable[[], object]) -> None:
        def declare() -> None:
            self.order(DeclareWar(rival))
            self.host.hurry()
            then()

        view, answers = self.host.view, [Answer(tr("Keep the peace")), Answer(tr("Declare war"), declare)]
        title = tr("Declare war on {faction}?", faction=wording.faction(view.world, rival))
        self.app.push(Dialog(self.app, title, wording.cost_of_war(view, rival), answers))

    def bring_up_the_rear(self) -> bool:
        """Send the next troop of a column after its leader. False if none is left."""
        if march := self._column.next_march(self.selection.view) if self._column else None:
            self.host.give(march)
        return march is not None

    def lead(self) -> None:
        """Have the next march taken by all the troops in the chosen unit's cell."""
        selection = self.selection
        if selection.unit and (troops := on_their_feet(selection.view, selection.unit.cell)):
            if selection.unit not in troops:
                self.choose(troops[0])
            selection.switch("leading")

    def choose(self, unit: Unit | None) -> None:
        self.selection.choose(unit.id if unit else None)
        if unit:
            enemy = halted_for(self.selection.view, self.host.match.events(self.host.side), unit)
            self.board.follow_all([unit.cell, enemy.cell] if enemy else [unit.cell])
            if self.cursor.by_keys:
                self.cursor.put(unit.cell)

    def look_at(self, cell: Cell) -> None:
        self.board.camera.glide_to(self.board.point_of(cell))
        self.board.play_effect(cell, "ward")
        if self.cursor.by_keys:
            self.cursor.put(cell)

    def open_ledger(self, tab: str = "") -> None:
        """By default at the tab that was open last."""
        sound.play("page")
        if tab:
            self.host.session.private["ledger"] = tab
        self.app.push(Ledger(self.app, self.host, self.selection.chosen, self.govern, self.look_at))

    def choose_next(self) -> None:
        self.choose(self.selection.next_unit())

    def choose_next_here(self) -> None:
        """In the cell under the cursor if any of the player's units is there, or else in the chosen one's."""
        view, unit, cell = self.selection.view, self.selection.unit, self.cursor.cell
        company = (company_at(view, cell) if cell else []) or (company_at(view, unit.cell) if unit else [])
        if company:
            self.choose(next_after(unit, company))

    def take_aim(self) -> None:
        """The cursor starts on a target."""
        selection = self.selection
        selection.switch("aiming")
        if selection.mode and selection.unit:
            cells = targets(selection.view, selection.unit)
            self.board.follow_all([selection.unit.cell, *cells])
            if self.cursor.cell not in cells and (cell := selection.next_mark(None)):
                self.cursor.put(cell)

    def confirm(self, cell: Cell) -> None:
        selection, number = self.selection, self.selection.chosen
        if selection.route is not None:
            if why_not := selection.call_at(cell):
                self._refuse(cell, why_not)
            return
        had_target, selection.target = selection.target is not None, None
        match selection.intent_at(cell):
            case Choose(unit=unit):
                sound.play("select")
                self.choose(unit)
            case Visit(town=town):
                self.visit(town)
            case Aim(target=target):
                selection.target = target.id
                room = placement.room_for_target(self.app.canvas, leftwards=self.is_right_of(cell))
                self.board.camera.bring_into(self.app.canvas.to_pixels(room), [self.board.point_of(cell)])
            case Shot(why_not=why_not) | Storm(why_not=why_not) | Trek(why_not=why_not) if why_not:
                self._refuse(cell, why_not)
            case Voyage() if number is not None and not had_target:
                self.order(Sail(number, cell))
            case Trek() if number is not None:
                self.order(March(number, cell), Column(number, selection.followers()))
            case Storm() if number is not None:
                self.order(Assault(number, cell))
            case Shot() if number is not None:
                self.order(Bombard(number, cell))

    def cancel(self, *, menu: bool) -> None:
        selection = self.selection
        if selection.target is not None or selection.route is not None or selection.mode:
            selection.lay(None)
        elif menu:
            self.host.open_menu()
        else:
            selection.choose(None)

    def visit(self, town: Town | None) -> None:
        """A town of the player's own opens as a town, unless the chosen ship lies in it."""
        ship = self.selection.ship
        if town and town.side == self.host.side and not (ship and ship.cell == town.cell):
            self.govern(town)
        elif town.port if town else ship:
            self.open_subscreen(town)

    def govern(self, town: Town) -> None:
        sound.play("page")
        self.app.push(TownScreen(self.app, self.host, town.id))

    def open_subscreen(self, town: Town | None, tab: str = "") -> None:
        """Open a port, or without one, the cards and captain of the chosen ship."""
        sound.play("bell" if town else "page")
        port = town.id if town else None
        self.app.push(Harbour(self.app, self.host, self.selection.chosen, port, tab, self.govern))

    def hear_offer(self) -> None:
        self.app.push(OfferPrompt(self.app, self.host))

    def end_turn(self) -> None:
        if self.host.ready_or_hurry():
            end = Answer(tr("End the turn"), self._pass_the_turn, "proceed")
            reminders = [*self.reminders(), *self._governors(), *self._sailing_on()]
            end_turn(self.app, tr("Orders are wanted"), end, reminders)

    def _wary_ships(self) -> list[Ship]:
        """Those that have stopped for an enemy, and could go on."""
        view = self.host.view
        halted = halted_units(view, self.host.match.events(self.host.side))
        return [
            ship
            for ship in view.fleet
            if halted.get(ship.id) == "enemy" and not self.why_not(Resume(ship.id))
        ]

    def _sailing_on(self) -> Iterator[Reminder]:
        def sail_on() -> None:
            sent = {ship.id for ship in self._wary_ships()}
            while self.host.awaits_orders and (ships := self._wary_ships()):
                self.order(Resume(ships[0].id))
                self.host.hurry()
            if arrived := [unit for unit in self.selection.waiting() if unit.id in sent]:
                self.choose(arrived[0])
            else:
                self.end_turn()

        if self._wary_ships():
            warning = tr("A ship that sails on takes its chance with all that it meets in this turn.")
            yield Reminder(warning, Answer(tr("Sail on"), sail_on, "set_sail"))

    def _governors(self) -> Iterator[Reminder]:
        world = self.selection.view.world
        orders = [one for one in advised_orders(world, self.host.side) if one.town not in self._minting]

        def follow() -> None:
            for command in orders:
                self.order(command)
                self.host.hurry()
            self.end_turn()

        if orders:
            items = (world.catalogue.item(item) for command in orders for item in command.queue)
            words = tr(
                "The governors advise: {items}.",
                items=_some([tr(item.name) for item in items if item]) or tr("Mint gold"),
            )
            yield Reminder(words, Answer(tr("Let the governors choose"), follow, "load_cargo"))

    def reminders(self) -> Iterator[Reminder]:
        selection, catalogue = self.selection, self.selection.view.world.catalogue
        view, events = selection.view, self.host.match.events(self.host.side)
        halted = halted_units(view, events)

        def about(unit: Unit, words: str) -> Reminder:
            return Reminder(words, Answer(tr("Give orders"), partial(self.choose, unit)))

        stopped = [unit for unit in selection.waiting() if unit.id in halted]
        if len(wary := [unit for unit in stopped if halted[unit.id] == "enemy"]) > 1:
            names = _some([wording.name(catalogue, unit) for unit in wary])
            yield about(wary[0], tr("Stopped for an enemy: {units}.", units=names))
            stopped = [unit for unit in stopped if unit not in wary]
        for unit in stopped:
            yield about(unit, wording.halt(catalogue, unit, halted[unit.id], halted_for(view, events, unit)))
        if laden := laden_arrivals(view, events):
            names = _some([wording.name(catalogue, ship) for ship in laden])
            yield about(laden[0], tr("In port with cargo to sell: {units}.", units=names))
        unused = [unit for unit in selection.unused() if unit.id not in halted]
        for dug_in, sentence in (
            (True, tr("Can fire at an enemy: {units}.")),
            (False, tr("Not yet used: {units}.")),
        ):
            if units := [unit for unit in unused if unit.fortified == dug_in]:
                yield about(
                    units[0], sentence.format(units=_some([wording.name(catalogue, unit) for unit in units]))
                )
        if towns := [town for town in selection.idle_towns() if town.id not in self._minting]:
            go = Answer(tr("Go to {town}", town=tr(towns[0].name)), partial(self.govern, towns[0]), "towns")
            yield Reminder(tr("Making nothing: {towns}.", towns=_some([tr(town.name) for town in towns])), go)

    def _pass_the_turn(self) -> None:
        self._minting = {town.id for town in self.selection.idle_towns()}
        self.order(EndTurn())

    def is_right_of(self, cell: Cell) -> bool:
        """Whether the chosen unit is, so that a panel about the cell belongs on its left."""
        unit = self.selection.unit
        return unit is not None and self.board.pixel_of(unit.cell)[0] > self.board.pixel_of(cell)[0]

    def _refuse(self, cell: Cell, why_not: str) -> None:
        self.board.play_effect(cell, why_not, BAD)
        sound.play("refuse")


def _some(names: list[str]) -> str:
    counted = [times(name, count) for name, count in Counter(names).items()]
    named, more = ", ".join(counted[:_MOST_NAMED]), len(counted) - _MOST_NAMED
    return tr_n("{names} and {n} more", "{names} and {n} more", more, names=named) if more > 0 else named
