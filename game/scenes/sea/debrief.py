"""After a game on the chart: the result, the standings, and each person's duels, losses and gains."""

from functools import partial

from pygame import Rect

from game.render.palette import SIDE_TONES
from game.rules.core.contract import ROUND_LIMIT, WILD, Outcome
from game.rules.sea.goals import points
from game.rules.sea.tally import Tally, tally
from game.rules.sea.world import View, World
from game.scenes.app import App, Scene
from game.scenes.backdrop import cover
from game.scenes.score import fanfare
from game.scenes.sea import wording
from game.scenes.sea.port.pictures import figurehead, mark, painting
from game.scenes.sea.port.visit import grid
from game.scenes.sea.setup import Setup
from game.scenes.session import Session
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, GOOD, QUIET, SIDE_TEXT, TRACK
from game.words import counted

_Line = tuple[str, str, str]
"""An icon, a label and a figure."""


class Debrief(Scene):
    """`Debrief(app, session)` is the scene of a game that is over. Nothing is secret any longer."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, Controls(focus="onward"))
        self.session: Session = session
        match = session.match
        self._world: World = match.view(session.side).world
        assert self._world.outcome
        self._outcome = outcome = self._world.outcome
        self._views: dict[int, View] = {side: match.view(side) for side in self._world.scenario.sides}
        self.tallies = {side: tally(side, match.events(side)) for side in self._views}
        self._people = match.people or [session.side]
        self.side = outcome.winner if outcome.winner in self._people else self._people[0]

    def enter(self) -> None:
        fanfare(self._outcome, self._people)

    def draw(self, canvas: Canvas) -> None:
        cover(canvas, painting(in_port=False), dim=True)
        (x, y), middle = canvas.page.topleft, canvas.page.centerx
        colour = GLEAM if self._outcome.winner in self._people else BRIGHT
        canvas.text(self.verdict(), (middle, y + 58), 56, colour, "title", CENTRE, halo=True, fit=1100)
        world, outcome = self._world, self._outcome
        story = f"{world.scenario.title}, round {outcome.rounds}. {_ending(world, outcome)}"
        canvas.text(story, (middle, y + 108), 17, BRIGHT, align=CENTRE, halo=True, fit=1100)
        self._draw_standings(canvas, Rect(x + 60, y + 140, 560, 470))
        counts, name = self.tallies[self.side], self._world.factions[self.side].name
        boxes = grid(Rect(x + 632, y + 140, 588, 470), 2, 2, 12)
        for box, (title, lines) in zip(boxes, self._accounts(counts).items(), strict=True):
            _draw_account(canvas, box, title, name, lines)
        buttons = (
            (
                Control("title", Rect(x + 60, y + 630, 240, 56), self.app.back_to_title, "cancel"),
                "Title screen",
            ),
            (Control("again", Rect(x + 680, y + 630, 240, 56), self.session.start_again), "Sail it again"),
            (Control("onward", Rect(x + 932, y + 630, 288, 56), self._go_on, "proceed"), "Next chart"),
        )
        for control, label in buttons:
            widgets.button(canvas, self.controls, control, label, primary=control.name == "onward", size=18)

    def verdict(self) -> str:
        winner = self._outcome.winner
        if winner is None:
            return "A draw"
        if len(self._people) > 1:
            return f"{self._world.factions[winner].name} wins"
        return "Victory" if winner in self._people else "Defeat"

    def _go_on(self) -> None:
        seats = {side: seat for side, seat in self.session.match.seats.items() if side != WILD}
        self.app.switch(Setup(self.app, seats, self.session.match.billing))

    def _draw_standings(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, "Standings", "choose a faction to see its log")
        factions = self._world.factions
        ranked = sorted(
            self._views,
            key=lambda side: (side != self._outcome.winner, factions[side].out, -factions[side].standing),
        )
        rows = grid(Rect(rect.left + 12, rect.top + 46, rect.width - 24, rect.height - 58), 1, len(ranked))
        for side, row in zip(ranked, rows, strict=False):
            control = Control(f"faction {side}", row, partial(setattr, self, "side", side))
            widgets.tile(canvas, self.controls, control, chosen=side == self.side)
            self._draw_faction(canvas, row, side)

    def _draw_faction(self, canvas: Canvas, row: Rect, side: int) -> None:
        world, view = self._world, self._views[side]
        faction, height = world.factions[side], min(150, row.height - 22)
        face = Rect(row.left + 12, row.centery - height // 2, height * 7 // 9, height)
        kit.framed(canvas, figurehead(world.catalogue, side), face, faded=faction.out)
        left, right, y = face.right + 16, row.right - 14, row.centery - 26
        kit.badge(canvas, side, (left + 5, y), 5)
        end = canvas.text(faction.name, (left + 18, y), 20, SIDE_TEXT[side], "title", fit=150)
        if side == self._outcome.winner or faction.out:
            canvas.text(
                "Out" if faction.out else "Winner",
                (end + 10, y + 1),
                14,
                BAD if faction.out else GOOD,
                "bold",
            )
        measure = (
            "points" if self._outcome.reason == ROUND_LIMIT else wording.MEASURES[world.scenario.objective]
        )
        canvas.runs([(f"{faction.standing:,}", BRIGHT), f" {measure}"], (right, y), 17, RIGHT)
        most = max(1, *(rival.standing for rival in world.factions))
        kit.bar(canvas, Rect(left, y + 20, right - left, 10), faction.standing / most, SIDE_TONES[side])
        holdings = (
            counted(len(view.fleet), "ship"),
            counted(len(view.army), "troop"),
            counted(len(view.world.towns_of(side)), "town"),
        )
        words = "  ·  ".join((*holdings, f"{view.faction.gold:,} gold"))
        canvas.text(words, (left, y + 50), 14, QUIET, fit=right - left)

    def _accounts(self, counts: Tally) -> dict[str, list[_Line]]:
        score = points(self._views[self.side].world, self.side)
        return {
            "Gains": [
                ("prices", "From trade", _signed(counts.trade)),
                ("town", "From taxes", _signed(counts.taxes)),
                ("gold", "From plunder", _signed(counts.plunder)),
                ("captain", "Skills earned", str(counts.ranks)),
                ("flags", "Towns taken", str(counts.ports_taken)),
            ],
            "Losses": [
                ("gold", "Lost to plunder", _signed(-counts.plundered)),
                ("armoury", "Repairs and refits", _signed(counts.refits)),
                ("durability", "Damage taken", str(counts.damage_taken)),
                ("shipyard", "Ships wrecked, sunk", f"{counts.wrecked}, {counts.sunk}"),
                ("army", "Troops lost", str(counts.troops_lost)),
            ],
            "Fighting": [
                (
                    "cards",
                    "Duels won, lost, drawn",
                    f"{counts.duels_won}, {counts.duels_lost}, {counts.duels_drawn}",
                ),
                ("power", "Damage dealt in duels", str(counts.damage_dealt)),
                ("renown", "Rounds won by colour", f"{counts.colour_won} of {counts.colour_rounds}"),
                ("bombard", "Salvos, assaults", f"{counts.shots}, {counts.assaults}"),
                (
                    "range",
                    "Luck outside towns",
                    f"{float(counts.hits - counts.expected_hits):+.1f} hits".replace("-", "−"),
                ),
            ],
            "Points": [
                ("gold", "Treasury", str(score.treasury)),
                ("shipyard", "Fleet", str(score.fleet)),
                ("town", "Towns and buildings", str(score.ports)),
                ("power", "Renown", str(score.renown)),
                ("renown", "In all", str(score.total)),
            ],
        }


def _signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−") if amount else "0"


def _draw_account(canvas: Canvas, rect: Rect, title: str, name: str, lines: list[_Line]) -> None:
    kit.panel(canvas, rect, title, name)
    rows = grid(Rect(rect.left + 14, rect.top + 42, rect.width - 28, rect.height - 50), 1, len(lines), 0)
    for number, ((picture, label, figure), row) in enumerate(zip(lines, rows, strict=True)):
        if number:
            canvas.fill(TRACK, Rect(row.left, row.top, row.width, 1), 120)
        canvas.image(mark(picture), Rect(row.left, row.centery - 13, 26, 26))
        canvas.text(label, (row.left + 36, row.centery), 14, QUIET)
        canvas.text(figure, row.midright, 16, FAINT if figure == "0" else BRIGHT, "bold", RIGHT)


def _ending(world: World, outcome: Outcome) -> str:
    if outcome.winner is None:
        return "The lead is shared." if outcome.reason == ROUND_LIMIT else "No faction is left afloat."
    deeds = {
        "capitals": "holds every capital",
        "gold": f"has amassed {world.scenario.gold:,} gold",
        "slay": f"has slain {world.scenario.quarry}",
        ROUND_LIMIT: "leads on points",
    }
    return f"{world.factions[outcome.winner].name} {deeds.get(outcome.reason, 'is the last afloat')}."
