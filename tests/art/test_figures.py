import shutil
import tomllib
from itertools import combinations, product
from typing import get_args
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from game.content.folders import DATA, TILESETS
from game.faults import BadFile
from game.render import figures
from game.render.figures import FOLDER, Animation, Facing, base_ring, figure, portrait, read_layout
from game.render.palette import BLUE, FIRE, RAMPS
from tools.art.colours import to_surface
from tools.art.figures.portraits import draw_portraits
from tools.art.figures.roster import KINDS
from tools.art.figures.sheets import TIMINGS, describe, draw_frame

SIDES = (1, 2)
ANIMATIONS, FACINGS = get_args(Animation), get_args(Facing)
PALETTE = [colour for ramp in RAMPS.values() for colour in ramp]
# Floating point differs a little between machines.
STRAY_PIXELS = 12


def frames_of(kind, side, animation, facing):
    clip = read_layout(FOLDER).animations[animation]
    return [
        figure(kind, side).frame(animation, facing, step * clip.frame_seconds) for step in range(clip.frames)
    ]


def pixels(image):
    return np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(image.height, image.width, 4)


def share_in(image, colours):
    """The share of the painted pixels that are opaque and one of these colours."""
    packed = pixels(image).view(np.uint32)[..., 0][pixels(image)[..., 3] > 0]
    return np.isin(packed, np.array([(*colour, 255) for colour in colours], np.uint8).view(np.uint32)).mean()


def placed(frame):
    """The frame's pixels, back in an uncropped frame."""
    layout = read_layout(FOLDER)
    whole = pygame.Surface(layout.frame_size, pygame.SRCALPHA)
    whole.blit(frame.image, np.subtract(layout.anchor, frame.anchor).tolist())
    return pixels(whole)


def likeness(first, second):
    """The share of two frames' joint silhouette that both cover."""
    first, second = placed(first)[..., 3] > 0, placed(second)[..., 3] > 0
    return (first & second).sum() / (first | second).sum()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A folder of sheets that a test may damage."""
    for path in [FOLDER / "sheet.toml", *FOLDER.glob("raider-1*")]:
        shutil.copy(path, tmp_path)
    monkeypatch.setattr(figures, "FOLDER", tmp_path)
    return tmp_path


def test_every_stock_kind_has_a_figure_of_its_own():
    files = [DATA / "ground" / name for name in ("heroes.toml", "enemies.toml")]
    stock = {kind for path in files for kind in tomllib.loads(path.read_text(encoding="utf-8"))}
    assert stock == set(KINDS)
    assert len({figure(kind, side) for kind in stock for side in SIDES}) == 2 * len(stock)
    assert len({portrait(kind, side) for kind in stock for side in SIDES}) == 2 * len(stock)


@pytest.mark.parametrize("kind", KINDS)
def test_every_frame_of_every_animation_and_facing_is_a_different_picture(kind):
    assert {name: len(poses) for name, poses in KINDS[kind].moves.items()} == {
        name: timing.frames for name, timing in TIMINGS.items()
    }
    for side, animation in product(SIDES, ANIMATIONS):
        frames = [frame for facing in FACINGS for frame in frames_of(kind, side, animation, facing)]
        assert len({(pixels(image).tobytes(), anchor) for image, anchor in frames}) == len(frames), animation


@pytest.mark.parametrize("kind", KINDS)
def test_no_frame_is_cut_off_and_all_keep_to_the_palette(kind):
    layout = read_layout(FOLDER)
    room = pygame.Rect((0, 0), layout.frame_size).inflate(-2, -2)
    for side, animation, facing in product(SIDES, ANIMATIONS, FACINGS):
        for image, anchor in frames_of(kind, side, animation, facing):
            assert room.contains(np.subtract(layout.anchor, anchor).tolist(), image.size), (animation, facing)
            assert image.get_bounding_rect() == image.get_rect()
            assert share_in(image, PALETTE) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_a_figure_shows_its_side_from_every_direction(kind):
    for facing in FACINGS:
        blue, orange = (figure(kind, side).frame("idle", facing, 0).image for side in SIDES)
        assert share_in(blue, BLUE) - share_in(orange, BLUE) > 0.07, facing
        assert share_in(orange, FIRE) - share_in(blue, FIRE) > 0.07, facing


@pytest.mark.parametrize("kind", KINDS)
def test_portraits_fill_their_frame_in_palette_colours(kind):
    for side in SIDES:
        assert portrait(kind, side).get_bounding_rect().size == (116, 136)
        assert share_in(portrait(kind, side), PALETTE) == 1


def test_no_two_kinds_share_a_silhouette():
    standing = {kind: figure(kind, 1).frame("idle", "se", 0) for kind in KINDS}
    alike = [pair for pair in combinations(KINDS, 2) if likeness(standing[pair[0]], standing[pair[1]]) > 0.8]
    assert alike == []


def test_fliers_hover_and_the_rest_stand_on_their_anchor():
    standing = {kind: figure(kind, 1).frame("idle", "se", 0) for kind in KINDS}
    assert {kind for kind, (image, anchor) in standing.items() if anchor[1] > image.height} == {
        "harpy",
        "jelly",
        "matriarch",
        "wisp",
    }


def test_giants_stand_taller_than_heroes_and_the_dead_lie_low():
    assert 44 <= figure("knight", 1).height <= 54
    assert min(figure(kind, 2).height for kind in ("ogre", "golem")) > figure("knight", 1).height
    assert figure("knight", 1).frame("die", "se", 9).anchor[1] < 24


def test_walking_loops_and_dying_holds_its_last_frame():
    knight = figure("knight", 1)
    assert knight.frame("walk", "ne", 3 * knight.duration("walk") + 0.1) is knight.frame("walk", "ne", 0.1)
    assert knight.frame("die", "ne", 60) is frames_of("knight", 1, "die", "ne")[-1]
    assert knight.frame("die", "ne", -1) is frames_of("knight", 1, "die", "ne")[0]


def test_a_blow_lands_on_the_frame_that_reaches_furthest():
    knight = figure("knight", 1)
    assert knight.duration("strike") == pytest.approx(0.45)
    furthest = max(
        frames_of("knight", 1, "strike", "se"), key=lambda frame: frame.image.width - frame.anchor[0]
    )
    assert knight.frame("strike", "se", knight.impact("strike")) is furthest


def test_bases_differ_in_shape_between_sides_and_brighten_when_selected():
    assert likeness(base_ring(1, False), base_ring(2, False)) < 0.85
    for side in SIDES:
        plain, selected = (pygame.transform.average_color(base_ring(side, on).image) for on in (False, True))
        assert sum(selected[:3]) > 1.3 * sum(plain[:3])


def test_tile_ids_stay_as_maps_know_them():
    tiles = ElementTree.parse(TILESETS / "units.tsx").findall("tile")
    found = [(tile.get("type"), *(each.get("value") for each in tile.iter("property"))) for tile in tiles]
    assert found == [("unit", kind, str(side)) for kind in KINDS for side in SIDES]
    assert " ".join(kind for _, kind, _ in found[:42:2]) == (
        "knight ranger mage alchemist duelist tidecaller breaker raider archer pikeman cutthroat sapper "
        "pyromancer hexer warlord hound crab harpy wisp ogre golem"
    )


def test_baking_again_gives_the_committed_pictures():
    frame = to_surface(draw_frame(KINDS["knight"], "strike", 3, "sw")[2])
    assert (pixels(frame) != placed(frames_of("knight", 2, "strike", "sw")[3])).any(2).sum() <= STRAY_PIXELS
    bust = to_surface(draw_portraits(KINDS["wisp"])[1])
    assert (pixels(bust) != pixels(portrait("wisp", 1))).any(2).sum() <= STRAY_PIXELS
    assert describe() == (FOLDER / "sheet.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", ["kraken", "", "../units/knight"])
def test_a_kind_without_a_sheet_is_drawn_as_the_fallback(kind):
    drawn, raider = (placed(frames_of(name, 1, "idle", "se")[0]) for name in (kind, "raider"))
    assert np.array_equal(drawn, raider)
    assert portrait(kind, 2) is portrait("raider", 2)


def test_a_damaged_picture_is_named(folder):
    (folder / "raider-1.png").write_bytes(b"not a picture")
    with pytest.raises(BadFile, match=r"raider-1\.png: cannot be read as a picture"):
        figure("raider", 1)


def test_a_missing_picture_is_named(folder):
    with pytest.raises(BadFile, match=r"ring-1\.png: cannot be read as a picture"):
        base_ring(1, selected=False)


def test_a_sheet_of_the_wrong_size_is_refused(folder):
    pygame.image.save(pygame.Surface((64, 32)), folder / "kraken-1.png")
    with pytest.raises(BadFile, match=r"kraken-1\.png: is 64×32 pixels, but sheet\.toml describes"):
        figure("kraken", 1)


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ("frames = 4", "frames = 0", "frames"),
        ("impact = 3", "impact = 6", "impact must be one of the frames"),
        ('"nw", ', "", "facings must name each"),
        ("[animations.die]", "[animations.dance]", "dance"),
        ("anchor = [", "anchor = ", "line"),
    ],
)
def test_a_faulty_layout_is_named_with_its_cause(folder, good, bad, cause):
    path = folder / "sheet.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(good, bad), encoding="utf-8")
    with pytest.raises(BadFile, match=rf"sheet\.toml: .*{cause}"):
        figure("raider", 1)
