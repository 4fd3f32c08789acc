"""The buttons round the board: those that open a page, and those that end a turn."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game import ui
from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.room import entry_squares
from game.rules.fleet.scenario import square_name
from game.scenes.dialog import Answer, Dialog
from game.scenes.fleet import layout, wording
from game.scenes.fleet.hangar import FleetScene, Hangar, carriers
from game.scenes.fleet.reserve import Reserve
from game.scenes.fleet.selection import FleetSelection
from game.scenes.log import Lines, LogPage
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tip
from game.words import tr, tr_n


class Buttons:
    def __init__(
        self,
        scene: FleetScene,
        adopt: Callable[[FleetSelection], object],
        give: Callable[[order.Command], object],
    ) -> None:
        self._scene, self._adopt, self._give = scene, adopt, give

    def draw_pages(self, canvas: Canvas, view: View, selection: FleetSelection, log: Lines) -> None:
        scene, app = self._scene, self._scene.app
        box = Rect(layout.side_panel(canvas).left - 274, 8, 130, 24)
        wait = "" if scene.awaits_orders else tr("Wait for your turn.")

        docked = sum(unit.station == "hangar" for unit in view.battle.units)
        why_not = wait or ("" if carriers(view) else tr("None of your ships on the board has a hangar."))
        tip = Tip(tr("Hangars"), (tr("Dock, launch and merge small craft. The number is of units aboard."),))
        hangar = Control(
            "hangar", lambda: app.push(Hangar(app, scene, selection.square)), "hangar", tip, why_not, rect=box
        )
        self._draw(canvas, hangar, tip.title + f" · {docked}" * bool(docked), 13)

        waiting = view.battle.reserve(view.side)
        why_not = wait or ("" if waiting else tr("Nothing is waiting in reserve."))
        tip = Tip(tr("Reserve"), (tr("Units that wait off the board. It lights up when one can come in."),))
        reserve = Control(
            "reserve", lambda: app.push(Reserve(app, scene)), "reserve", tip, why_not, rect=box.move(134, 0)
        )
        due = any(entry_squares(view, one) for one in waiting)
        self._draw(canvas, reserve, tip.title + f" · {len(waiting)}" * bool(waiting), 13, primary=due)

        note = tr("The catalogue is sealed, so no roll is shown") * view.register.sealed
        page = partial(LogPage, app, log, tr("Battle log"), note)
        self._draw(
            canvas, Control("log", lambda: app.push(page()), "log", rect=box.move(0, 28)), tr("Log"), 13
        )
        self._draw(canvas, Control("menu", scene.open_menu, rect=box.move(134, 28)), tr("Menu"), 13)

    def draw_turn(self, canvas: Canvas, selection: FleetSelection) -> None:
        scene, view = self._scene, selection.view
        small, main = layout.turn_buttons(canvas)
        if not scene.awaits_orders:
            # Neither the place nor the key of the main button, or one press too many would spend a turn.
            self._draw(canvas, Control("skip", scene.hurry, "confirm", rect=small[2]), tr("Skip"))
            waiting = Control("wait", why_not=tr("Any click on the board skips the animation."), rect=main)
            self._draw(canvas, waiting, tr("Stand by"), 21)
            return
        opened = view.battle.square is not None
        end = order.EndTurn(None if opened else selection.square)
        ending, why_not = partial(self._give, end), wording.why_not(view, end)
        ui.show(canvas, scene.controls, scene.undo_button(), small[0])
        tip = Tip(
            tr("End the turn"), (tr("These units do nothing more this round. Ships hold their Attack II."),)
        )
        self._draw(
            canvas, Control("end turn", ending, "slot_10", tip, why_not, rect=small[1]), tr("End turn")
        )
        tip = Tip(tr("End the round"), (tr("All your units that have yet to act pass."),))
        self._draw(
            canvas,
            Control("end round", self.ask_to_end_round, "", tip, why_not, rect=small[2]),
            tr("End round"),
        )
        if shots := len(selection.fire.shots):
            control = Control("proceed", partial(self._give, selection.fire), "proceed", rect=main)
            label = tr_n("Fire {n} weapon", "Fire {n} weapons", shots)
        elif selection.picked:
            control = Control(
                "proceed", lambda: self._adopt(selection.taking(selection.square)), "proceed", rect=main
            )
            label = tr("Back to the square")
        else:
            control = Control("proceed", ending, "proceed", why_not=why_not, rect=main)
            label = (
                tr("End turn")
                if opened or not selection.square
                else tr("Stay in {square}", square=square_name(selection.square))
            )
        self._draw(canvas, control, label, 21, primary=True)

    def _draw(
        self, canvas: Canvas, control: Control, label: str, size: int = 14, *, primary: bool = False
    ) -> None:
        widgets.button(canvas, self._scene.controls, control, label, primary=primary, size=size)

    def ask_to_end_round(self) -> None:
        app, view = self._scene.app, self._scene.view
        waiting = sum(unit.turn != "done" for unit in view.battle.on_board(view.side))
        answers = [
            Answer(tr("End the round"), partial(self._give, order.EndRound())),
            Answer(tr("Go back"), None, "cancel"),
        ]
        app.push(
            Dialog(
                app,
                tr("Pass with everything?"),
                tr_n(
                    "{n} unit could still act this round.", "{n} units could still act this round.", waiting
                ),
                answers,
            )
        )
