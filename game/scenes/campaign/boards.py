"""The pictures of a campaign's battles and charts, each kept for as long as it is played."""

from collections.abc import Callable
from typing import TypeVar

from pygame import Rect

from game.content.lands.catalogue import load_catalogue as load_lands
from game.match.record import GameInfo
from game.render.camera import ZOOMS, Camera
from game.render.marks import Marks
from game.rules.campaign.war import View
from game.rules.duel import quick as duel
from game.scenes.backdrop import sea_backdrop
from game.scenes.campaign.match_adapter import CHART, FIELD
from game.scenes.campaign.paintings import draw_ship
from game.scenes.fleet import flow as fleet
from game.scenes.fleet import sheet
from game.scenes.fleet.table import Table
from game.scenes.ground import flow as ground
from game.scenes.ground.board import Board as FieldBoard
from game.scenes.ground.intent import deploy_areas, goal_areas
from game.scenes.sea import flow as sea
from game.scenes.sea.chart.board import Board as ChartBoard
from game.scenes.session import Session
from game.tiled.model import TiledMap
from game.ui.canvas import Canvas

_Kept = TypeVar("_Kept")
_ROOM = Rect(190, 50, 900, 500)
_MAY_SPILL = 1.5
"""A field's corners are mostly water."""
_GROUND_LAG = 0.6
_OF_ONE_CHART = ("board", "selection", "round", "aftermath")


def battle_info(war: View) -> GameInfo:
    assert war.fight
    plan = war.progress.plan(war.fight.battle)
    return GameInfo(plan.title, war.fight.field or plan.map)


def chart_info(war: View) -> GameInfo:
    return GameInfo(war.progress.chapter.title, war.progress.chapter.chart)


def field_board(session: Session, war: View) -> FieldBoard:
    assert war.field
    battle = war.field.battle
    board = _for_this_battle(session, war, lambda: ground.board_of(session.app, battle_info(war), battle))
    board.timeline.skip()
    board.catch_up(battle)
    return board


def orbit_map(session: Session, war: View) -> TiledMap | None:
    assert war.board
    view = war.board
    return _for_this_battle(session, war, lambda: fleet.map_of(session.app, battle_info(war), view))


def chart_board(session: Session, war: View) -> ChartBoard:
    assert war.chart
    private, chapter = session.private, (war.progress.chapter_id, CHART.start(session.match, session.side))
    if private.get("chapter") != chapter:
        private["chapter"] = chapter
        for name in _OF_ONE_CHART:
            private.pop(name, None)
    return sea.own_board(session.app, session, chart_info(war), war.chart)


def put_away_the_unseen(session: Session, war: View) -> None:
    """A map's picture is the largest thing in memory, so only the one that is shown is kept."""
    if not war.fight:
        session.shared.pop("battle", None)
        if isinstance(picture := session.shared.pop("picture", None), FieldBoard):
            picture.renderer.rest()
    elif chart := session.shared.get("board"):
        chart.renderer.rest()


class Scenery:
    """The battle without its panels, behind a page."""

    def __init__(self, session: Session, war: View, off_centre: int) -> None:
        self._room = _ROOM.move(-off_centre, 0)
        land = load_lands().land(war.field.battle.scenario.land) if war.field else None
        self.music, self.ambience = (
            (land.theme, land.ambience) if land else ("sea" if war.bout else "fleet", "")
        )
        self._war = war
        self._field = field_board(session, war) if war.field else None
        grid = self._room.move_to(top=self._room.top + 80, height=390)
        self._table = Table(orbit_map(session, war), war.board, grid) if war.board else None

    def show(self, war: View) -> None:
        self._war = war
        if self._field and war.field:
            self._field.catch_up(war.field.battle, _GROUND_LAG)
        if self._table and war.board:
            self._table.show(war.board)

    def rest(self) -> None:
        if self._table:
            self._table.rest()

    def update(self, seconds: float) -> None:
        if self._field:
            self._field.timeline.advance(seconds)
            self._field.update(seconds)
        if self._table:
            self._table.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if bout := self._war.bout:
            self._draw_duellists(canvas, bout)
        if self._field and self._war.field:
            battle = self._war.field.battle
            areas = deploy_areas(battle.scenario) if battle.deploying else goal_areas(battle)
            own = self._field.camera
            self._field.camera = _wide_shot(canvas, self._room, self._field.renderer.bounds)
            self._field.draw(canvas, Marks(tuple(areas)), None)
            self._field.camera = own
        if self._table:
            self._table.draw_sky(canvas)
            self._table.draw_ships(canvas)
            if not self._table.tokens:
                self._draw_approach(canvas, self._table)

    def _draw_duellists(self, canvas: Canvas, bout: duel.View) -> None:
        """Bow to bow. One that has sunk is gone."""
        sea_backdrop(canvas, in_port=False)
        for side, way in zip(duel.SIDES, (-1, 1), strict=True):
            one, at = bout.scenario.entrant(side).combatant, (self._room.centerx + 220 * way, 520)
            if not bout.duel or bout.duel.durability(side) > 0:
                draw_ship(canvas, one.picture, at, 1, one.livery, left=way > 0)

    def _draw_approach(self, canvas: Canvas, table: Table) -> None:
        """The fleet coming up to its home row, before it has been deployed."""
        war = self._war
        assert war.board
        row = war.board.battle.scenario.home_row(war.board.side)
        fleet = war.company.fleet if war.company and not war.board.battle.outcome else ()
        first = max(0, (len(row) - len(fleet)) // 2)
        for vessel, cell in zip(fleet, row[first:], strict=False):
            look = sheet.look_of(war.register.models[vessel.model], war.board.side, vessel.craft)
            sheet.picture(canvas, look, table.square(cell).inflate(-10, -10), 1.3)


def _wide_shot(canvas: Canvas, room: Rect, bounds: Rect) -> Camera:
    """As much of the field as the page's words leave in the clear."""
    clear, camera = canvas.to_pixels(room.move(canvas.page.topleft)), Camera(canvas.size, bounds)
    fitting = min(clear.width / bounds.width, clear.height / bounds.height) * _MAY_SPILL
    camera.zoom = max(zoom for zoom in ZOOMS if zoom <= max(ZOOMS[1], fitting))
    camera.pan(camera.size[0] / 2 - clear.centerx, camera.size[1] / 2 - clear.centery)
    return camera


def _for_this_battle(session: Session, war: View, make: Callable[[], _Kept]) -> _Kept:
    assert war.fight
    which = (war.fight.battle, FIELD.start(session.match, session.side))
    if session.shared.get("battle") != which:
        session.shared["picture"], session.shared["battle"] = make(), which
    kept: _Kept = session.shared["picture"]
    return kept
