"""The setup screen's picture of a board, with its terms and how to win."""

from collections.abc import Callable

from pygame import Rect

from game import ui
from game.content.loaded import LoadedMap
from game.render.fleet.lattice import SQUARE, Lattice
from game.render.fleet.sky import Sky
from game.rules.fleet.register import Listing
from game.rules.fleet.scenario import SIDES, Scenario
from game.rules.fleet.score import score_to_win
from game.scenes.fleet import glossary, sheet, wording
from game.scenes.map_pages import Preview
from game.words import tr


def _of_each_side(figure_of: Callable[[int], int]) -> str:
    """One figure if the sides have the same."""
    first, second = map(figure_of, SIDES)
    return str(first) if first == second else tr("{first} against {second}", first=first, second=second)


class BoardPreview(Preview):
    def __init__(
        self,
        board: LoadedMap[Scenario],
        models_of: Callable[[int], list[Listing]],
        credits_of: Callable[[int], int],
    ) -> None:
        """`models_of` gives the ships of the faction that a side now has, the dearest first."""
        self._scenario, self._models_of = board.scenario, models_of
        self._tiled, self._credits_of = board.tiled, credits_of
        self._sky = Sky(board.tiled, board.scenario, landmarks=True)
        self.note, self.briefing = f"{board.scenario.width}×{board.scenario.height}", board.scenario.briefing

    def show(self, scenario: Scenario) -> None:
        if scenario.goals != self._scenario.goals:
            self._sky = Sky(self._tiled, scenario, landmarks=True)
        self._scenario, self.briefing = scenario, scenario.briefing

    def picture(self) -> ui.Node:
        return ui.Drawing(self._draw)

    def details(self) -> list[ui.Child]:
        scenario = self._scenario
        terms: dict[str, int | str] = {
            "credits": _of_each_side(self._credits_of),
            "points": _of_each_side(scenario.command_points_of),
            "rounds": scenario.round_limit,
        }
        facts = (sheet.fact(term, glossary.term(term), figure) for term, figure in terms.items())
        aim = tr(
            "Destroy the enemy fleet, or have the higher score after the last round: the price of what you "
            "have destroyed, and a bounty for each round in which you alone hold the framed centre."
        )
        if scenario.goals:
            scoring = tr("You score for what you destroy, and for the goals where only you have ships.")
            aim = f"{scoring} {wording.to_win(score_to_win(scenario))}"
        to_win = ui.Column(ui.Caption(tr("To win")), ui.Paragraph(aim, lines=3), gap=2)
        return [ui.Row(*facts, even=True), to_win.pad(y=3)]

    def _draw(self, canvas: ui.Canvas, rect: Rect) -> None:
        scenario, frame = self._scenario, canvas.to_pixels(rect)
        room = frame.move_to(topleft=(0, 0)).inflate(-frame.width // 20, -frame.width // 20)
        board = Rect(0, 0, scenario.width * SQUARE[0], scenario.height * SQUARE[1]).fit(room)
        canvas.blit(self._sky.picture(frame.size, board, scenario.terrain), frame.topleft)
        corner = canvas.to_layout(board.move(frame.topleft).topleft)
        self._draw_home_rows(canvas, Rect(corner, canvas.to_layout(board.size)))

    def _draw_home_rows(self, canvas: ui.Canvas, board: Rect) -> None:
        """Some of each faction's ships, the largest in the middle, to show who begins where."""
        scenario = self._scenario
        lattice = Lattice.fitting(scenario.width, scenario.height, {})
        for side in SIDES:
            row = sorted(scenario.home_row(side), key=lambda cell: abs(2 * cell[0] + 1 - scenario.width))
            row = [cell for cell in row if all(goal.cell != cell for goal in scenario.goals)]
            for cell, model in zip(row, self._models_of(side)[::3], strict=False):
                look = sheet.look_of(model, side, model.rules.group)
                sheet.picture(canvas, look, lattice.square(board, cell).inflate(-8, -8), 0.7)
