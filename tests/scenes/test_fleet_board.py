"""The picture of a fleet board."""

from itertools import combinations

import pygame
import pytest
from pygame import Rect, Vector2

from game.cli.main import main
from game.content.fleet.catalogue import load_catalogue
from game.content.folders import MAPS
from game.content.theatres import load_map, shipped_maps
from game.render.comfort import allowed
from game.render.fleet import fire
from game.render.fleet import fire as gunfire
from game.render.fleet.berths import Guest, berths
from game.render.fleet.lattice import Lattice
from game.render.fleet.sky import Sky
from game.render.fleet.sprites import Look, natural_size, ship
from game.rules.fleet import theatre
from game.rules.fleet.classes import SALVO_KINDS, WEAPON_KINDS
from game.rules.fleet.combat.integrity import Condition
from game.rules.fleet.combat.volleys import StandingOrders, volley
from game.rules.fleet.commands import Shot
from game.rules.fleet.muster import open_battle
from game.rules.fleet.unit import Unit
from game.scenes.fleet.table import Table

CROWD = {
    1: (
        "long_patience",
        "fair_wind",
        "marlin",
        "narwhal",
        "petrel",
        "pelican",
        "puffin",
        "tern",
        "tern",
        "skua",
    ),
    2: ("crucible", "pyre", "tongs", "bellows", "flail", "collier", "scuttle", "spark", "spark", "cinder"),
}


def melee(fleets):
    return theatre.view(melee_state(fleets), 1)


def melee_state(fleets):
    scenario = load_map(MAPS / "fleet" / "mirror.tmx").scenario
    state = open_battle(load_catalogue(), scenario, {1: "league", 2: "court"}, 1)
    state.battle.stage = "turn"
    for side, models in fleets.items():
        for model in models:
            number, whole = len(state.battle.units) + 1, Condition(1, 100, 100)
            unit = Unit(
                id=number, side=side, model=model, formed=1, condition=whole, station="board", cell=(2, 2)
            )
            state.battle.units.append(unit)
    return state


def test_each_of_twenty_units_in_a_square_is_large_enough_to_see_and_can_be_picked():
    table = Table(None, melee(CROWD))
    assert len(table.tokens) == 20
    for unit, token in table.tokens.items():
        assert table.square((2, 2)).contains(table.berth(unit))
        assert table.unit_at(table.berth(unit).center) == unit
        assert token.scale >= 0.6


@pytest.mark.parametrize("count", [1, 2, 7, 20, 60])
@pytest.mark.parametrize("size", [(146, 96), (70, 45)])
def test_berths_never_overlap_or_leave_their_square(count, size):
    guests = tuple(Guest(n, 1 + 2 * n // count, 120 - n * 37 % 100, 55 - n * 11 % 40) for n in range(count))
    rects = [berth.rect for berth in berths(guests, size).values()]
    assert len(rects) == count
    assert all(Rect((0, 0), size).contains(rect) for rect in rects)
    assert not any(a.colliderect(b) for a, b in combinations(rects, 2))


def test_a_crowd_widens_its_own_row_and_column_and_the_board_stays_whole():
    board, lattice = Rect(0, 0, 900, 600), Lattice.fitting(6, 6, {(2, 3): 60_000})
    assert lattice.square(board, (2, 3)).width > 2 * lattice.square(board, (0, 3)).width
    assert lattice.square(board, (2, 3)).height > 2 * lattice.square(board, (2, 0)).height
    assert lattice.square(board, (5, 5)).bottomright == board.bottomright


def test_a_model_without_a_picture_borrows_one_of_its_class():
    stranger, usual = Look("../dodo", "cruiser", 2), Look("fair_wind", "cruiser", 2)
    assert natural_size(stranger) == natural_size(usual)
    assert pygame.image.tobytes(ship(stranger, 60), "RGBA") == pygame.image.tobytes(ship(usual, 60), "RGBA")


def test_asteroids_that_are_shot_away_leave_the_picture():
    board = load_map(MAPS / "fleet" / "mirror.tmx")
    sky, area = Sky(board.tiled, board.scenario), Rect(0, 0, 912, 612)
    cleared = tuple(
        tuple("space" if kind == "asteroids" else kind for kind in row) for row in board.scenario.terrain
    )
    rocks = Rect(152, 204, 152, 102).inflate(-110, -70)
    before, after = (
        sum(pygame.transform.average_color(sky.picture(area.size, area, squares), rocks)[:3])
        for squares in (board.scenario.terrain, cleared)
    )
    assert before > after + 80


@pytest.mark.parametrize("path", shipped_maps("fleet"), ids=lambda path: path.stem)
def test_every_board_renders_and_is_the_same_from_either_side(path, tmp_path):
    assert main(["render", str(path), "-o", str(tmp_path / "board.png")]) == 0
    assert pygame.image.load(tmp_path / "board.png").size == (984, 684)
    terrain = load_map(path).scenario.terrain
    assert terrain == tuple(row[::-1] for row in terrain[::-1])


@pytest.mark.parametrize(
    ("orders", "target", "salvo"),
    [("judge", 3, None), ("judge", 2, True), ("fire", 3, False), ("lock", 2, True), ("keep", 2, None)],
)
def test_standing_orders_decide_whether_a_salvo_is_kept_fired_or_locked(orders, target, salvo):
    view = melee({1: ("spring_tide",), 2: ("pyre", "spark")})
    shots = volley(view, view.battle.on_board(1), StandingOrders(orders), view.battle.unit(target)).shots
    expected = [] if salvo is None else [Shot(1, (1, "missile"), target, salvo)]
    assert [shot for shot in shots if shot.slot[1] == "missile"] == expected


def test_only_ships_hold_attack_ii():
    view = melee({1: ("petrel", "tern"), 2: ("poker",)})
    shots = volley(view, view.battle.on_board(1), StandingOrders(hold_attack_ii=True)).shots
    assert {(shot.unit, shot.slot) for shot in shots} == {(1, (1, "laser")), (2, (2, "laser"))}


@pytest.mark.parametrize("kind", WEAPON_KINDS)
def test_fire_is_drawn_at_every_moment_of_its_flight(kind):
    ends, screen = (Vector2(10, 40), Vector2(190, 60)), pygame.Surface((200, 100), pygame.SRCALPHA)
    for share in (0, 0.001, 0.5, 0.999, 1):
        if kind in SALVO_KINDS:
            fire.salvo(screen, kind, ends, share, 1)
        else:
            fire.beam(screen, kind, 1, ends, share, 1)
    assert screen.get_bounding_rect().width > 100


def test_with_flashes_off_an_explosion_is_seen_but_never_bright(player, monkeypatch):
    def brightest():
        screen = pygame.Surface((64, 64))
        peaks = []
        for tenth in range(10):
            screen.fill((0, 0, 0))
            gunfire.flash(screen, "explosion", screen.get_rect(), tenth / 10)
            peaks.append(pygame.surfarray.array3d(screen).max())
        return max(peaks)

    assert brightest() > 240
    monkeypatch.setattr(allowed, "flashes", False)
    assert 40 < brightest() < 128
