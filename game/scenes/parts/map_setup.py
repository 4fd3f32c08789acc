"""A setup screen in three columns: the list of maps, the chosen one's preview, and who fights on it."""

from dataclasses import replace
from functools import partial
from typing import ClassVar, Generic, TypeVar

from game import ui
from game.content.loaded import LoadedMap, map_name
from game.match.match_options import OptionSheet
from game.scenes.app import App
from game.scenes.map_pages import MapPage, Preview, Titled, add_random_map, label_of, read_map_pages
from game.scenes.match_options.picks import players_only
from game.scenes.parts.setup_screen import SetupScreen
from game.ui.theme import BAD, BRIGHT
from game.words import tr, tr_n

_Scenario = TypeVar("_Scenario", bound=Titled)


class MapSetup(SetupScreen, Generic[_Scenario]):
    theatre: ClassVar[str]
    list_title: ClassVar[str]
    unplayable: ClassVar[str]
    """Why a map with faults does not start."""
    rows: ClassVar[int]
    """Of the list."""
    forces_width: ClassVar[int] = 360

    def __init__(self, app: App) -> None:
        """A theatre's screen then calls `choose`."""
        super().__init__(app)
        self.pages: list[MapPage[_Scenario]] = read_map_pages(self.theatre)
        self.chosen, self._pager = 0, ui.Pager("maps", self.rows)

    def page_of(self, name: object) -> int | None:
        """By the map's name in a save or in the settings, if it is still there and sound."""
        sound = (at for at, page in enumerate(self.pages) if page.loaded)
        return next((at for at in sound if map_name(self.pages[at].path) == name), None)

    def home_side(self, scenario: _Scenario) -> int:
        """That of a person who plays alone."""
        return 1

    def is_story(self, loaded: LoadedMap[_Scenario]) -> bool:
        return bool(loaded.triggers)

    def summary(self, scenario: _Scenario) -> ui.Node:
        """What stands below a map's title in the list."""
        raise NotImplementedError

    def preview_of(self, loaded: LoadedMap[_Scenario]) -> Preview:
        """Asked once for each map. Raises BadFile."""
        raise NotImplementedError

    def forces(self) -> ui.Node | None:
        """The right column, above the buttons."""
        raise NotImplementedError

    def below_list(self) -> ui.Node | None:
        return None

    def below_preview(self) -> ui.Node | None:
        return None

    @property
    def loaded(self) -> LoadedMap[_Scenario] | None:
        """The chosen map, unless it has faults."""
        return self.pages[self.chosen].loaded

    @property
    def agreed(self) -> LoadedMap[_Scenario]:
        """The chosen map as the match options leave it."""
        assert self.loaded
        return replace(self.loaded, scenario=self.picks.scenario)

    def choose(self, number: int) -> None:
        self.chosen = number
        self._pager.turn_to(number)
        if not (loaded := self.loaded):
            self.picks.turn_to(players_only())
        elif self.is_story(loaded):
            sheet = players_only(self.table.sides(loaded.scenario), loaded.scenario)
            self.picks.turn_to(sheet, self.home_side(loaded.scenario))
        else:
            self.picks.turn_to(OptionSheet(self.table, loaded.scenario), self.home_side(loaded.scenario))
        self.options_changed()

    def remember(self) -> None:
        self.picks.remember(map_name(self.pages[self.chosen].path))

    def why_not(self) -> str:
        return super().why_not() if self.loaded else tr(self.unplayable)

    def content(self) -> ui.Node:
        preview = self._preview_panel()  # first, since it may find that the map cannot be played
        opponents = bool(self.opponents) and self.opponent_panel()
        return ui.Row(
            ui.Column(self._list().grow(), self.below_list(), opponents, gap=10).wide(250),
            ui.Column(preview.grow(), self.below_preview(), gap=10).grow(),
            ui.Column((self.forces() or ui.Space()).grow(), self.buttons(), gap=10).wide(self.forces_width),
            gap=10,
        ).pad(12, 12)

    def _list(self) -> ui.Node:
        maps = self._pager.grid(range(len(self.pages)), self._entry, gap=5)
        tip = ui.Tip(tr("Random map"), (tr("Makes a new map each time. The ones that you play are kept."),))
        roll = ui.Button(
            ui.Control("random map", partial(self.app.rework, self._roll), tip=tip), tr("Random map"), 14
        )
        foot = ui.Row(roll.grow(), self._pager.buttons()).tall(34)
        return ui.Panel(maps.grow(), foot, title=tr(self.list_title), inset=(10, 10))

    def _entry(self, number: int) -> ui.Node:
        page = self.pages[number]
        faults = ui.Text(tr_n("{n} fault", "{n} faults", len(page.faults)), 13, BAD)
        summary = self.summary(page.loaded.scenario) if page.loaded else faults
        choose = partial(self.app.rework, partial(self.choose, number))
        control = ui.Control(f"map {label_of(self.pages, number)}", choose)
        title = ui.Bold(tr(page.title), 16)
        return ui.Tile(control, title, summary, chosen=number == self.chosen, inset=(11, 2))

    def _roll(self) -> None:
        add_random_map(self.theatre, self.pages)
        self.choose(0)

    def _preview_panel(self) -> ui.Node:
        page = self.pages[self.chosen]
        if not (preview := page.previewed(self.preview_of)):
            faults = ui.Paragraph("\n".join(fault.message for fault in page.faults), 14, BAD)
            return ui.Panel(faults, title=tr(page.title), note=tr("cannot be played"), inset=(16, 14))
        preview.show(self.picks.scenario)
        recast = tr("The match options set another goal than this map's own.") * (
            "goal" in self.picks.choices
        )
        briefing = ui.Paragraph(tr(preview.briefing) or recast, 15, BRIGHT).tall(60)
        words = ui.Column(briefing, *preview.details(), self.options_bar(), gap=8).pad(12, bottom=8)
        return ui.Panel(
            preview.picture().grow(), words, title=tr(page.title), note=preview.note, inset=(4, 1)
        )
