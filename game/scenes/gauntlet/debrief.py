"""The end of a gauntlet, and where it stands among the best."""

from game import ui
from game.content.gauntlet.results import read_results
from game.render import sound
from game.render.vessels import vessel_picture
from game.rules.gauntlet.commands import Command
from game.rules.gauntlet.events import Event
from game.rules.gauntlet.run import View
from game.rules.gauntlet.ship import ending_of
from game.scenes.app import App
from game.scenes.backdrop import backdrop
from game.scenes.game_scene import GameScene
from game.scenes.gauntlet import panels, wording
from game.scenes.gauntlet.results_panel import keep, results_panel
from game.scenes.session import Session
from game.ui.theme import BAD, BRIGHT, GLEAM
from game.words import tr


class GauntletDebrief(GameScene[View, Command, Event]):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, ui.Controls(focus="again"))
        keep(app, self.match)
        self._results, ending = read_results(), ending_of(self.view)
        assert ending
        self._ending = ending

    @property
    def announces(self) -> bool:
        return True

    def enter(self) -> None:
        super().enter()
        sound.play("victory" if self._ending == "cleared" else "defeat")

    def draw(self, canvas: ui.Canvas) -> None:
        backdrop(canvas, dim=True)
        self.show_cached(canvas, "debrief", self._content, room=canvas.page)

    def _content(self) -> ui.Node:
        view, game = self.view, self.match.lineage.game
        leave = ui.Button(ui.Control("leave", self.app.back_to_title, "cancel"), tr("Leave")).tall(40)
        again = ui.Button(ui.Control("again", self._set_up_another, "proceed"), tr("Again"), 22, primary=True)
        return panels.page(
            panels.road_panel(view, view.run.beaten),
            ui.Row(self._verdict().grow(), results_panel(self._results, 7, game).wide(560), gap=6).grow(),
            panels.hold_panel(view, leave, again.tall(72)),
        )

    def _verdict(self) -> ui.Node:
        view, cleared, best = self.view, self._ending == "cleared", self._results.best
        victor = (view.scenario.attacker if cleared else view.scenario.defender).combatant
        figures = {"beaten": view.run.beaten, "foes": len(view.run.road)}
        leads = len(best) > 1 and best[0].game == self.match.lineage.game
        lines = ui.Column(
            ui.Heading(tr(wording.ENDINGS[self._ending]), 44, GLEAM if cleared else BAD),
            ui.Paragraph(wording.last_words(view), 17, BRIGHT),
            ui.Paragraph(tr("You beat {beaten} of {foes} foes.", **figures), 17),
            leads and ui.Bold(tr("Your best so far"), 17, GLEAM),
            gap=8,
        )
        picture = ui.Image(vessel_picture(victor.picture, victor.livery, facing_left=True).image)
        return ui.Panel(ui.Row(lines.align(y=ui.CENTRE).pad(14).grow(), picture.wide(360)).grow())

    def _set_up_another(self) -> None:
        self.app.leave_game(lambda: self.app.close_to_title(self.session.flow.setup(self.app)))
