"""The match options of the game that is being played."""

from typing import Any

from game import ui
from game.match.match import Match
from game.match.match_options import PLAYER, SEED
from game.rules.core.contract import WILD
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.match_options.wording import contestants, score, terms
from game.ui.theme import GLEAM, colour_name
from game.words import tr


class OptionsInForce(Popup):
    def __init__(self, app: App, match: Match[Any, Any, Any, Any]) -> None:
        super().__init__(app, ui.Controls(focus="close"))
        self._match = match

    def content(self) -> ui.Node:
        match = self._match
        seats = {side: seat for side, seat in match.seats.items() if side != WILD}
        players = [
            (match.names.get(side) or colour_name(side), PLAYER.kind.shown(seat))
            for side, seat in seats.items()
        ]
        chosen = terms(match.spec.match_options, match.choices, len(seats), match.names)
        series = match.series.games > 0 and score(
            match.series, contestants(seats, match.choices, colour_name)
        )
        return self.panel(
            tr("Match options"),
            ui.Grid(map(_term, [*players, *chosen, (tr(SEED.label), str(match.seed))]), 2, gap=8),
            not chosen and ui.Note(tr("All else is as usual."), 15),
            series and _term((tr("The series so far"), series)),
            self.footer(),
            note=tr(match.info.title),
            gap=14,
        ).wide(760)


def _term(term: tuple[str, str]) -> ui.Node:
    return ui.Plate(ui.Row(ui.Text(term[0], 15), ui.Space(), ui.Bold(term[1], 15, GLEAM)), inset=(10, 5))
