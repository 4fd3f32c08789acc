import shutil
import tomllib

import pygame
import pytest

from game.content.folders import DATA
from game.content.mods.stack import forget_pictures
from game.faults import BadFile
from game.render import effects
from game.render.effects import effect, icon
from tests.art.pictures import is_whole, strays
from tools.art.effects.bake import ANIMATIONS, bake
from tools.art.icons.bake import ICONS


def data(name):
    return tomllib.loads((DATA / "ground" / f"{name}.toml").read_text(encoding="utf-8"))


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the effects that a test may damage."""
    copy = shutil.copytree(effects.EFFECTS, tmp_path / "effects")
    monkeypatch.setattr(effects, "EFFECTS", copy)
    forget_pictures()
    return copy


@pytest.mark.parametrize("name", ["spells", "bombs", "items", "conditions", "weapon_types"])
def test_everything_in_the_data_has_its_icon_and_its_effects(name):
    entries = data(name)
    assert set(entries) <= set(ICONS)
    named = {entry.get(key) for entry in entries.values() for key in ("missile", "burst", "picture")}
    assert named - {None} <= set(ANIMATIONS)


def test_every_relic_has_its_icon():
    relics = tomllib.loads((DATA / "voyage" / "relics.toml").read_text(encoding="utf-8"))
    assert set(relics) <= set(ICONS)


def test_icons_are_whole_different_and_in_the_palette():
    assert {icon(name).size for name in ICONS} == {(80, 80)}
    assert [name for name in ICONS if strays(icon(name)) or not is_whole(icon(name))] == []
    assert len({pixels(icon(name)) for name in ICONS}) == len(ICONS)


@pytest.mark.parametrize("name", ANIMATIONS)
def test_every_frame_of_an_effect_is_whole_and_in_the_palette(name):
    frames = effect(name).frames
    assert len(frames) == ANIMATIONS[name].frames
    assert all(is_whole(frame.image) and not strays(frame.image) for frame in frames)


def test_the_effects_on_disk_are_what_the_tool_draws(tmp_path):
    bake(tmp_path)
    drawn = tmp_path / "sprites" / "effects"
    assert (drawn / "effects.toml").read_text() == (effects.EFFECTS / "effects.toml").read_text()
    for path in drawn.glob("*.png"):
        assert pixels(pygame.image.load(path)) == pixels(pygame.image.load(effects.EFFECTS / path.name))


def test_a_flame_loops():
    flame = effect("flame")
    assert flame.frame(flame.duration * 0.55) is flame.frames[5]
    assert flame.frame(flame.duration * 3.15) is flame.frames[1]


def test_an_explosion_holds_its_first_and_last_frames():
    explosion = effect("explosion")
    assert explosion.frame(-1) is explosion.frames[0]
    assert explosion.frame(explosion.duration * 3.15) is explosion.frames[-1]


@pytest.mark.parametrize("name", ["meteor", "", "../title"])
def test_an_unknown_name_gets_the_spark_or_the_emblem(name):
    assert effect(name) is effect("spark")
    assert icon(name) is icon("starkeel")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("[flame]", "[flame", r"effects\.toml: cannot be read"),
        ("frames = 10", "frames = 0", r"effects\.toml: \[flame\].*frames"),
        ("seconds = 0.8", "seconds = nan", r"effects\.toml: \[flame\].*seconds"),
        ("loops = true", "lops = true", r"effects\.toml: \[flame\].*lops"),
        ("[spark]", "[sparkle]", r"effects\.toml: needs a \[spark\]"),
        ("frames = 10", "frames = 11", r"flame\.png: .*describes 11 frames"),
    ],
)
def test_a_damaged_table_is_refused_with_its_file_and_cause(folder, old, new, complaint):
    table = folder / "effects.toml"
    table.write_text(table.read_text().replace(old, new, 1))
    with pytest.raises(BadFile, match=complaint):
        effect("flame")


def test_a_damaged_picture_is_refused_by_name(folder):
    (folder / "flame.png").write_bytes(b"not a picture")
    with pytest.raises(BadFile, match=r"flame\.png: cannot be read"):
        effect("flame")
