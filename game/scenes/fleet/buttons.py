"""The buttons round the board: those that open a page, and those that end a turn."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.room import entry_squares
from game.rules.fleet.scenario import square_name
from game.scenes.dialog import Answer, Dialog
from game.scenes.fleet import wording
from game.scenes.fleet.hangar import FleetScene, Hangar, carriers
from game.scenes.fleet.plan import Plan
from game.scenes.fleet.reserve import Reserve
from game.scenes.log import Lines, LogPage
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tip
from game.words import counted

_END_TURN = Tip("End the turn", ("These units do nothing more this round. Ships hold their Attack II.",))
_END_ROUND = Tip("End the round", ("All your units that have yet to act pass.",))


class Buttons:
    def __init__(
        self, scene: FleetScene, adopt: Callable[[Plan], object], give: Callable[[order.Command], object]
    ) -> None:
        self._scene, self._adopt, self._give = scene, adopt, give

    def draw_pages(self, canvas: Canvas, view: View, plan: Plan, log: Lines) -> None:
        scene, app = self._scene, self._scene.app
        box = Rect(canvas.page.left + 688, canvas.page.top + 8, 130, 24)
        wait = "" if scene.awaits_orders else "Wait for your turn."
        docked = sum(unit.station == "hangar" for unit in view.battle.units)
        why_not = wait or ("" if carriers(view) else "None of your ships on the board has a hangar.")
        hangar = Control(
            "hangar", box, lambda: app.push(Hangar(app, scene, plan.square)), "hangar", why_not=why_not
        )
        widgets.button(canvas, scene.controls, hangar, "Hangars" + f" · {docked}" * bool(docked), size=13)
        waiting = view.battle.reserve(view.side)
        why_not = wait or ("" if waiting else "Nothing is waiting in reserve.")
        reserve = Control(
            "reserve", box.move(134, 0), lambda: app.push(Reserve(app, scene)), "reserve", why_not=why_not
        )
        label, due = (
            "Reserve" + f" · {len(waiting)}" * bool(waiting),
            any(entry_squares(view, one) for one in waiting),
        )
        widgets.button(canvas, scene.controls, reserve, label, primary=due, size=13)
        note = "The catalogue is sealed, so no roll is shown" * view.register.sealed
        page = Control("log", box.move(0, 28), lambda: app.push(LogPage(app, log, "Battle log", note)), "log")
        widgets.button(canvas, scene.controls, page, "Log", size=13)
        widgets.button(
            canvas, scene.controls, Control("menu", box.move(134, 28), scene.open_menu), "Menu", size=13
        )

    def draw_turn(self, canvas: Canvas, rect: Rect, plan: Plan) -> None:
        scene, view = self._scene, plan.view
        main, small = Rect(rect.left, rect.top + 40, rect.width, 60), Rect(rect.topleft, (98, 32))
        if not scene.awaits_orders:
            # Neither the place nor the key of the main button, or one press too many would spend a turn.
            skip = Control("skip", small.move(208, 0), scene.hurry, "confirm")
            widgets.button(canvas, scene.controls, skip, "Skip", size=14)
            waiting = Control("wait", main, why_not="Any click on the board skips the animation.")
            widgets.button(canvas, scene.controls, waiting, "Stand by", size=21)
            return
        opened = view.battle.square is not None
        end = order.EndTurn(None if opened else plan.square)
        ending, why_not = partial(self._give, end), wording.why_not(view, end)
        scene.undo_button(canvas, small)
        end_turn = Control("end turn", small.move(104, 0), ending, "slot_10", _END_TURN, why_not)
        widgets.button(canvas, scene.controls, end_turn, "End turn", size=14)
        end_round = Control("end round", small.move(208, 0), self.ask_to_end_round, "", _END_ROUND, why_not)
        widgets.button(canvas, scene.controls, end_round, "End round", size=14)
        if shots := len(plan.fire.shots):
            control = Control("proceed", main, partial(self._give, plan.fire), "proceed")
            label = f"Fire {counted(shots, 'weapon')}"
        elif plan.picked:
            control = Control("proceed", main, lambda: self._adopt(plan.taking(plan.square)), "proceed")
            label = "Back to the square"
        else:
            control = Control("proceed", main, ending, "proceed", why_not=why_not)
            label = "End turn" if opened or not plan.square else f"Stay in {square_name(plan.square)}"
        widgets.button(canvas, scene.controls, control, label, primary=True, size=21)

    def ask_to_end_round(self) -> None:
        app, view = self._scene.app, self._scene.view
        waiting = sum(unit.turn != "done" for unit in view.battle.on_board(view.side))
        answers = [
            Answer("End the round", partial(self._give, order.EndRound())),
            Answer("Go back", None, "cancel"),
        ]
        app.push(
            Dialog(
                app,
                "Pass with everything?",
                f"{counted(waiting, 'unit')} could still act this round.",
                answers,
            )
        )
