"""The picture of a sea: islands of its own lands, wherever no ship has to pass."""

from random import Random

from pygame import Rect, Vector2

from game.content.lands.catalogue import load_catalogue as load_lands
from game.content.lands.kinds import Climate, Land
from game.render.camera import Camera
from game.render.chunk import CHUNK_SIZE
from game.render.chunks import Chunks
from game.render.projection import Projection
from game.render.sea.cell_arrays import CellArrays
from game.render.sea.climate import Tints
from game.render.sea.countryside import Countryside
from game.render.sea.harbours import TownLook
from game.render.sea.sheets import TERRAINS, WATERS
from game.render.sea.veil import TABLE
from game.render.sea.waterscape import Waterscape
from game.rules.campaign.passage import Stop
from game.rules.campaign.script import FOE
from game.rules.campaign.war import Progress
from game.rules.core.grid import Cell
from game.rules.sea.chart import Chart
from game.scenes.voyage.courses import CELL, Courses
from game.ui.canvas import LAYOUT, Canvas

_GRID = Projection(isometric=False, width=CELL, height=CELL)
_PAGE = Rect(0, 0, -(-LAYOUT[0] // CELL), LAYOUT[1] // CELL)
_CHART = _PAGE.inflate(28, 12)
"""In cells, from the page's corner. A wide window shows more than the page."""
_CHANNEL = 34
"""No land has its middle nearer to a course than this."""
_NORTH_COAST, _SOUTH_COAST = 1, 15
_SCATTERED_ISLANDS = 150
_ASHORE = ("landing", "port", "event", "boss")


def lands_of(progress: Progress) -> list[Land]:
    assert progress.crossing
    return [load_lands().land(name) for name in progress.script.seas[progress.crossing.sea].lands]


def land_at(progress: Progress, stop: Stop) -> Land | None:
    """That of its battle, if it is fought ashore."""
    if not stop.battle or progress.theatre_of(stop.battle) != "ground":
        return None
    return load_lands().land(progress.ground(stop.battle).scenario.land)


class Archipelago:
    def __init__(self, progress: Progress, courses: Courses) -> None:
        self._dice, self._lands = Random(courses.seed), lands_of(progress)
        self._ground: dict[Cell, str] = {}
        self._towns: dict[Cell, TownLook] = {}
        self._works: dict[Cell, frozenset[str]] = {}
        free = _clear_of(courses)
        self._raise_coasts(free, courses)
        self._scatter_islands(free)
        for stop, spot in zip(courses.stops, courses.spots, strict=True):
            if stop.kind in _ASHORE:
                self._raise_island(
                    stop, _cell_above(spot), land_at(progress, stop) or self._dice.choice(self._lands), free
                )
        climate = load_lands().climates.get(self._lands[0].climate, Climate())
        scape = Waterscape(CellArrays(self._chart(), WATERS), _GRID, None, (), Tints(climate))
        scape.towns = {_on_chart(cell): look for cell, look in self._towns.items()}
        scape.countryside = Countryside({_on_chart(cell): works for cell, works in self._works.items()})
        self._chunks = Chunks(scape, TABLE)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        camera = Camera(canvas.size, _GRID.extent(*_CHART.size))
        camera.zoom = round(canvas.scale * CHUNK_SIZE) / CHUNK_SIZE  # or the chunks would not meet
        middle = Vector2(canvas.size) / 2 / canvas.scale - canvas.page.topleft
        camera.jump_to((middle.x - _CHART.left * CELL, middle.y - _CHART.top * CELL))
        self._chunks.draw(canvas.compositor, camera, int(seconds * 1000))

    def rest(self) -> None:
        """It will not be drawn for a while: give back the memory of its ready-drawn chunks."""
        self._chunks.redraw_all()

    def _raise_coasts(self, free: set[Cell], courses: Courses) -> None:
        """The mainland lies north and south, and closes behind the boss."""
        end = int(courses.spots[-1].x) // CELL
        for x in range(_CHART.left, _CHART.right):
            if x % 3 == 0 or x == _CHART.left:
                north, south = (
                    _NORTH_COAST + self._dice.randint(-1, 2),
                    _SOUTH_COAST + self._dice.randint(-1, 2),
                )
                land = self._dice.choice(self._lands)
            for y in range(_CHART.top, _CHART.bottom):
                inland = max(north - y, y - south, x - end - 1 + abs(y - _PAGE.centery + 1) // 3)
                if inland >= 0 and (x, y) in free:
                    self._ground[x, y] = self._dice.choice(land.on_chart)

    def _scatter_islands(self, free: set[Cell]) -> None:
        """Each keeps a cell of water from the rest."""
        cells = sorted(free)
        for x, y in self._dice.sample(cells, _SCATTERED_ISLANDS):
            shape = [(x, y), *self._dice.sample([(x + 1, y), (x, y + 1), (x + 1, y + 1), (x - 1, y)], 3)]
            island = [cell for cell in shape if cell in free]
            around = (other for cell in island for other in _around(cell))
            if len(island) > 1 and not any(cell in self._ground for cell in around):
                land = self._dice.choice(self._lands)
                self._ground |= {cell: self._dice.choice(land.on_chart) for cell in island}

    def _raise_island(self, stop: Stop, seat: Cell, land: Land, free: set[Cell]) -> None:
        x, y = seat
        body = [(x - 1, y), (x, y), (x - 1, y - 1), (x, y - 1)]
        spurs = [cell for cell in ((x + 1, y), (x + 1, y - 1), (x - 2, y - 1)) if cell in free]
        if stop.kind == "event":
            self._ground |= {cell: self._dice.choice(land.on_chart) for cell in body[:2]}
            return
        if stop.kind == "boss":
            spurs = [(x + dx, y + dy) for dx in range(4) for dy in (-3, -2, -1, 0)]
        self._ground |= {cell: self._dice.choice(land.on_chart) for cell in (*body, *spurs)}
        self._ground[seat] = "desert" if land.on_chart[0] == "desert" else "plains"
        if stop.kind == "boss":
            self._towns[seat] = TownLook(FOE, capital=True, citizens=9, walls=True)
        elif stop.kind == "port":
            self._towns[seat] = TownLook(None, capital=False, citizens=9)
        else:
            self._works[seat] = frozenset({"fortress" if stop.danger > 1 else "barricade"})

    def _chart(self) -> Chart:
        shore = {other for cell in self._ground for other in _around(cell)}

        def terrain(cell: Cell) -> str:
            return self._ground.get(cell) or ("sea" if cell in shore else "ocean")

        columns = range(_CHART.left, _CHART.right)
        return Chart.drawn(
            TERRAINS, [[terrain((x, y)) for x in columns] for y in range(_CHART.top, _CHART.bottom)]
        )


def _clear_of(courses: Courses) -> set[Cell]:
    """The cells that may be land: off every course, off the Court's way in, and from under what is afloat."""
    points = [point for curve in courses.curves.values() for point in curve[::2]]
    points += [spot + Vector2(x, 34) for spot in courses.spots for x in (-40, 0, 40)]
    afloat = (
        spot for stop, spot in zip(courses.stops, courses.spots, strict=True) if stop.kind not in _ASHORE
    )
    points += [spot + Vector2(x, -60) for spot in afloat for x in (-24, 24)]
    entries = (spot for stop, spot in zip(courses.stops, courses.spots, strict=True) if not stop.column)
    points += [
        Vector2(x, spot.y) for spot in entries for x in range(_CHART.left * CELL, int(spot.x), CELL // 2)
    ]
    cells = {(x, y) for x in range(_CHART.left, _CHART.right) for y in range(_CHART.top, _CHART.bottom)}
    for point in points:
        near = _around((int(point.x // CELL), int(point.y // CELL)))
        cells -= {(x, y) for x, y in near if point.distance_to(_GRID.point(x + 0.5, y + 0.5)) <= _CHANNEL}
    return cells


def _around(cell: Cell) -> list[Cell]:
    """With the cell itself."""
    return [(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def _cell_above(spot: Vector2) -> Cell:
    return int(spot.x) // CELL, int(spot.y) // CELL - 2


def _on_chart(cell: Cell) -> Cell:
    return cell[0] - _CHART.left, cell[1] - _CHART.top
