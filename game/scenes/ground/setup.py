"""Choosing the map, the opponent and the party."""

from functools import partial

from pygame import Rect

from game.ai.mind import LEVELS
from game.content.folders import MAPS
from game.content.ground.catalogue import load_catalogue
from game.faults import BadFile, Fault
from game.match.billing import billing_of
from game.match.ground import players_side
from game.match.record import Billing
from game.rules.ground.muster import Party
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.ground.atlas import Page, read_atlas
from game.scenes.ground.landing import landing
from game.scenes.ground.map_panel import MapPanel
from game.scenes.ground.party_panel import PartyPanel
from game.scenes.session import begin, new_seed
from game.scenes.theatres import HOTSEAT
from game.ui import kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, GLEAM, QUIET
from game.words import counted

_ROWS, _ROW = 8, 56
_OPPONENTS = {
    "random": "Acts by lot. For trying things out.",
    "easy": "Takes the best blow that it can see, and looks no further.",
    "normal": "Weighs threats and position, and gangs up on the weak.",
    HOTSEAT: "A friend at this keyboard, with a party of their own or the map's garrison.",
}


class Setup(Scene):
    def __init__(
        self,
        app: App,
        opponent: str,
        company: dict[int, Party] | None = None,
        after: Billing | None = None,
        *,
        onward: bool = False,
    ) -> None:
        """`company` is who has come through earlier battles, and `after` the one that was just fought."""
        super().__init__(app, Controls(focus="land"))
        self._opponent, self._company = opponent, company or {}
        self._catalogue = load_catalogue()
        self._pages = read_atlas()
        if not self._pages:
            raise BadFile(Fault(str(MAPS / "ground"), "there are no maps in this folder"))
        self._map_panel = MapPanel(self._catalogue)
        self._party_panel: PartyPanel | None = None
        self._open(self._first_choice(after, onward))

    def _first_choice(self, after: Billing | None = None, onward: bool = False) -> int:
        pages = list(enumerate(self._pages))
        suited = [at for at, page in pages if page.versus == (self._opponent == HOTSEAT)]
        done = next((at for at, page in pages if page.ground and billing_of(page.ground) == after), -1)
        if done >= 0 and not onward:
            return done
        return next((at for at in suited if at > done), suited[0] if suited else 0)

    def _oppose(self, opponent: str) -> None:
        """Two people get a map for two parties, unless a map has been picked."""
        untouched = self._number == self._first_choice()
        self._opponent = opponent
        if untouched and self._number != self._first_choice():
            self._open(self._first_choice())

    def _open(self, number: int) -> None:
        self._number, self._top = number, number - number % _ROWS
        for side, party in self._party_panel.parties.items() if self._party_panel else ():
            names = {member.name for member in party}
            veterans = [
                c
                for c in self._company.get(side, ())
                if c.name not in names and (c.level > 1 or c.experience)
            ]
            self._company[side] = [*party, *veterans]
        ground = self._pages[number].ground
        self._party_panel = PartyPanel(self._catalogue, ground.scenario, self._company) if ground else None

    def _confirm(self) -> None:
        ground = self._pages[self._number].ground
        if ground and self._party_panel:
            begin(self.app, landing(ground, self._party_panel.parties, self._opponent, new_seed()))

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=True)
        x, y = canvas.page.topleft
        page = self._pages[self._number]
        self._draw_maps(canvas, Rect(x + 12, y + 12, 250, 542))
        self._draw_opponents(canvas, Rect(x + 12, y + 564, 250, 144))
        self._map_panel.draw(canvas, self.controls, Rect(x + 272, y + 12, 626, 430), page)
        why_not = "This map cannot be played."
        if page.ground and self._party_panel:
            party, sheet = Rect(x + 272, y + 452, 626, 256), Rect(x + 908, y + 12, 360, 560)
            self._party_panel.draw(canvas, self.controls, party, sheet)
            why_not = self._party_panel.why_not()
        back = Control("back", Rect(x + 908, y + 584, 360, 44), self.app.pop, "cancel")
        widgets.button(canvas, self.controls, back, "Back")
        land = Control("land", Rect(x + 908, y + 638, 360, 70), self._confirm, "proceed", why_not=why_not)
        widgets.button(canvas, self.controls, land, "Go ashore", primary=True, size=24)

    def _draw_maps(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, "Battlefield")
        many = len(self._pages) > _ROWS
        step = _ROW if many else (rect.height - 50) // _ROWS
        for row, page in enumerate(self._pages[self._top : self._top + _ROWS]):
            number, box = (
                self._top + row,
                Rect(rect.left + 10, rect.top + 43 + row * step, rect.width - 20, step - 5),
            )
            chosen = number == self._number
            control = Control(f"map {page.path.stem}", box, partial(self._open, number))
            widgets.tile(canvas, self.controls, control, chosen=chosen)
            left, room = box.left + 12, box.width - 20
            canvas.text(
                page.title, (left, box.centery - 9), 16, GLEAM if chosen else BRIGHT, "bold", fit=room
            )
            canvas.text(_summary(page), (left, box.centery + 11), 13, QUIET if page.ground else BAD, fit=room)
        if many:
            more = Control(
                "more maps", Rect(rect.left + 10, rect.bottom - 46, rect.width - 20, 34), self._turn_page
            )
            widgets.button(canvas, self.controls, more, "More maps", size=14)

    def _turn_page(self) -> None:
        self._top = self._top + _ROWS if self._top + _ROWS < len(self._pages) else 0

    def _draw_opponents(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, "Opponent")
        step = (rect.width - 16) // len(LEVELS)
        boxes = {
            level: Rect(rect.left + 10 + at * step, rect.top + 46, step - 4, 40)
            for at, level in enumerate(LEVELS)
        }
        boxes[HOTSEAT] = Rect(rect.left + 10, rect.top + 92, rect.width - 20, 40)
        for name, box in boxes.items():
            label = "A friend (hotseat)" if name == HOTSEAT else name.title()
            control = Control(name, box, partial(self._oppose, name), tip=Tip(label, (_OPPONENTS[name],)))
            widgets.choice(canvas, self.controls, control, label, chosen=name == self._opponent)


def _summary(page: Page) -> str:
    if not page.ground:
        return counted(len(page.faults), "fault")
    scenario = page.ground.scenario
    enemies = sum(placed.side != players_side(scenario) for placed in scenario.placements)
    against = "party against party" if page.versus else f"{enemies} {'enemy' if enemies == 1 else 'enemies'}"
    return f"{scenario.objective.title()} · {against}"
