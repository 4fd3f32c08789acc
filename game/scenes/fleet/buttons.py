"""The buttons round the board: those that open a page, and those that end a turn."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.room import entry_squares
from game.rules.fleet.scenario import square_name
from game.scenes.app import Scene
from game.scenes.dialog import Answer, Dialog
from game.scenes.fleet import wording
from game.scenes.fleet.board_scene import BoardScene
from game.scenes.fleet.errands import errand
from game.scenes.fleet.hangar import Hangar, carriers
from game.scenes.fleet.reserve import Reserve
from game.scenes.fleet.secrets import Secrets
from game.scenes.fleet.selection import FleetSelection
from game.scenes.log import Lines, LogPage
from game.scenes.parts.corner import corner
from game.scenes.parts.end_turn import Reminder, end_turn
from game.words import tr, tr_later, tr_n

_NO_RESERVE = tr_later("Nothing is waiting in reserve.")


class Buttons:
    def __init__(
        self,
        scene: BoardScene,
        secrets: Secrets,
        adopt: Callable[[FleetSelection], object],
        give: Callable[..., object],
    ) -> None:
        self._scene, self._secrets, self._adopt, self._give = scene, secrets, adopt, give

    def pages(self, view: View, selection: FleetSelection, log: Lines) -> ui.Node:
        scene, app = self._scene, self._scene.app
        wait = "" if scene.awaits_orders else tr("Wait for your turn.")

        docked = sum(unit.station == "hangar" for unit in view.battle.units)
        why_not = wait or ("" if carriers(view) else tr("None of your ships on the board has a hangar."))
        tip = ui.Tip(
            tr("Hangars"), (tr("Dock, launch and merge small craft. The number is of units aboard."),)
        )
        page = partial(Hangar, app, scene, selection.square)
        control = ui.Control("hangar", partial(self._secrets.ask, page), "hangar", tip, why_not)
        hangar = ui.Button(control, tip.title + f" · {docked}" * bool(docked), 13)

        waiting = view.battle.reserve(view.side)
        why_not = wait or ("" if waiting or view.public else tr(_NO_RESERVE))
        tip = ui.Tip(
            tr("Reserve"), (tr("Units that wait off the board. It lights up when one can be called."),)
        )
        control = ui.Control("reserve", partial(self._secrets.ask, self._reserve), "reserve", tip, why_not)
        due = any(entry_squares(view, one) for one in waiting)
        reserve = ui.Button(control, tip.title + f" · {len(waiting)}" * bool(waiting), 13, primary=due)

        note = tr("The catalogue is sealed, so no roll is shown") * view.register.sealed
        control = ui.Control("log", lambda: app.push(LogPage(app, log, tr("Battle log"), note)), "log")
        buttons = hangar, reserve, ui.Button(control, tr("Log"), 13), scene.menu_button(13)
        return ui.Grid(buttons, columns=2, gap=4).between(most=300).align(ui.RIGHT).grow()

    def _reserve(self) -> Scene:
        scene = self._scene
        if scene.view.battle.reserve(scene.side):
            return Reserve(scene.app, scene)
        return Dialog(scene.app, tr("Reserve"), tr(_NO_RESERVE), [Answer(tr("Close"))])

    def ending(self, selection: FleetSelection) -> order.EndTurn:
        if selection.view.battle.square:
            return order.EndTurn()
        return order.EndTurn(selection.square, selection.ship)

    def turn(self, selection: FleetSelection) -> ui.Node:
        scene, view = self._scene, selection.view
        if not scene.awaits_orders:
            # Neither the place nor the key of the main button, or one press too many would spend a turn.
            skip = ui.Button(ui.Control("skip", scene.hurry, "confirm"), tr("Skip"), 14)
            waiting = ui.Control("wait", why_not=tr("Acting on the board skips the animation."))
            return corner(waiting, tr("Stand by"), ui.Space(), ui.Space(), skip)
        end = self.ending(selection)
        ending, why_not = partial(self._give, end), wording.why_not(view, end)
        tip = ui.Tip(
            tr("End the turn"), (tr("These units do nothing more this round. Ships hold their Attack II."),)
        )
        turn = ui.Button(ui.Control("end turn", ending, "slot_10", tip, why_not), tr("End turn"), 14)
        tip = ui.Tip(tr("End the round"), (tr("All your units that have yet to act pass."),))
        whole_round = ui.Button(
            ui.Control("end round", self.ask_to_end_round, "", tip, why_not), tr("End round"), 14
        )
        if job := errand(selection):
            main, label = ui.Control("proceed", partial(self._give, *job.commands), "proceed"), job.label
        elif selection.picked:
            main = ui.Control("proceed", lambda: self._adopt(selection.taking(selection.square)), "proceed")
            label = tr("Back to all")
        else:
            main = ui.Control("proceed", ending, "proceed", why_not=why_not)
            if not end.square:
                return corner(main, tr("End turn"), scene.undo_button(), whole_round)
            label = tr("Stay in {square}", square=square_name(end.square))
        return corner(main, label, scene.undo_button(), turn, whole_round)

    def ask_to_end_round(self) -> None:
        view = self._scene.view
        waiting = sum(unit.turn != "done" for unit in view.battle.on_board(view.side))
        words = tr_n("{n} unit could still act this round.", "{n} units could still act this round.", waiting)
        end = Answer(tr("End the round"), partial(self._give, order.EndRound()), "proceed")
        reminder = Reminder(words, Answer(tr("Go back"), None, "cancel"))
        end_turn(self._scene.app, tr("Pass with everything?"), end, [reminder])
