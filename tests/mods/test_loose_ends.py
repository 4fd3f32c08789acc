"""If `check` passes a mod without a word, the game does what the mod says."""

import pygame
import pytest
import soundfile

from game.api import Game
from game.cli.main import main
from game.content.folders import ASSETS, DATA, MAPS, TILESETS
from game.content.layers import read_toml
from game.content.mods.choice import use_exactly
from game.content.reports import reports
from game.content.theatres import load_map
from game.render import sound
from game.render.figures import figure
from game.render.ground.layout import Layout
from game.scenes.sound_cues import release_sound
from tests.mods.making import BRIGAND, ENEMIES, duel_map, errors, mod, square

OGG = (ASSETS / "sounds" / "bell.ogg").read_bytes()
SPELLS = "data/ground/spells.toml"
THIRD_FACTION = {
    "data/fleet/factions.toml": '[ash]\nname = "Ash Synod"',
    "data/fleet/models.toml": '[smoulder]\nlike = "narwhal"\nname = "Smoulder"\nfaction = "ash"',
}


def warnings(path):
    return [fault.message for report in reports(path) for fault in report.warnings]


def tables():
    files = sorted(DATA.glob("*/*.toml"))
    whole = (file for file in files if all(isinstance(one, dict) for one in read_toml(file).values()))
    return [file for file in whole if file.stem not in ("tuning", "contest", "diplomacy", "names")]


def test_like_on_a_stock_id_is_questioned_in_every_table(tmp_path):
    pairs = {file: list(read_toml(file))[:2] for file in tables() if len(read_toml(file)) > 1}
    data = {
        f"data/{file.parent.name}/{file.name}": f'[{one}]\nlike = "{other}"'
        for file, (one, other) in pairs.items()
    }
    found = [one for one in warnings(mod(tmp_path / "m", data)) if "leave out like" in one]
    assert sorted(one.split(":")[0] for one in found) == sorted(one for one, _ in pairs.values())


@pytest.mark.parametrize(
    ("place", "meant"),
    [
        ("sprites/units/brignad.png", "brigand.png"),
        ("sprites/units/brignad-portrait.png", "brigand-portrait.png"),
        ("sprites/units/brigand_sheet.png", "brigand-sheet.png"),
        ("sprites/devices/brigand.png", None),
        ("sounds/music/brigand.ogg", None),
        ("sounds/ambience/brigand.ogg", None),
        ("sprites/effects/nobodys.png", None),
        ("sprites/portraits/zzyzx.png", None),
        ("sounds/firebollt.ogg", "firebolt.ogg"),
        ("sounds/music/titel.ogg", "title.ogg"),
        ("tilesets/stray.png", None),
    ],
)
def test_a_file_that_nothing_uses_is_named_with_what_may_have_been_meant(tmp_path, place, meant):
    folder = mod(tmp_path / "m", {ENEMIES: BRIGAND, place: OGG if place.endswith("ogg") else square("red")})
    (found,) = warnings(folder)
    assert found.startswith("nothing uses this file") and (f'"{meant}"' if meant else "remove it") in found


@pytest.mark.parametrize(
    ("place", "text", "key"),
    [
        ("data/duel/cards.toml", '[chain_shot]\npicture = "anchr"', "chain_shot.picture"),
        ("data/duel/rivals.toml", '[isolde]\nportrait = "captian_1"', "isolde.portrait"),
        ("data/duel/rivals.toml", '[isolde]\nflag = "skul"', "isolde.flag"),
        ("data/voyage/captains.toml", '[new]\nname = "N"\nportrait = "captian_1"', "new.portrait"),
        (
            "data/voyage/relics.toml",
            '[new]\nname = "N"\npicture = "fireball"\ntraits = [{ when = "death", then = ['
            '{ do = "burst", picture = "explosoin", effects = [{ do = "ignite" }] }] }]',
            "new.traits[0].then[0].picture",
        ),
    ],
)
def test_a_picture_that_data_names_is_looked_up(tmp_path, place, text, key):
    (found,) = warnings(mod(tmp_path / "m", {place: text}))
    assert found.startswith(f"{key}: ") and "did you mean" in found


def test_a_speakers_portrait_is_looked_up(tmp_path):
    duel_map(tmp_path / "m.tmx")
    (file := tmp_path / "campaign.toml").write_text(
        'title = "x"\ncast.m = { name = "M", portrait = "marenn" }\n'
        '[chapters.a]\ntitle = "a"\nopening = ["b"]\n[battles.b]\nmap = "m.tmx"'
    )
    (found,) = warnings(file)
    assert found.startswith("cast.m.portrait: ") and found.endswith('did you mean "maren"?')


@pytest.mark.parametrize(
    ("place", "text", "cure"),
    [
        (ENEMIES, "[raider]\ndamage = 4", "use one of "),
        (ENEMIES, "[raider]\nnamez = 4", "use one of "),
        (ENEMIES, "[raider]\nsped = 4", 'did you mean "speed"?'),
        (ENEMIES, '[thug]\nlik = "raider"', 'did you mean "like"?'),
        ("data/sea/troops.toml", "[catapult]\nrate = 3", 'did you mean "guns.rate"?'),
    ],
)
def test_a_suggested_key_can_hold_the_value(tmp_path, place, text, cure):
    assert f"unknown key; {cure}" in errors(mod(tmp_path / "m", {place: text}))[0]


def test_a_file_outside_the_mod_is_reported_and_keeps_it_from_being_packed(tmp_path):
    duel_map(tmp_path / "m.tmx")
    text = 'title = "x"\n[chapters.a]\ntitle = "a"\nopening = ["b"]\n[battles.b]\nmap = "../m.tmx"'
    folder = mod(tmp_path / "m", {"campaign.toml": text})
    (found,) = warnings(folder)
    assert "m.tmx, which is outside the mod" in found
    assert main(["pack", str(folder), "-o", str(tmp_path / "m.zip")]) == 1


def test_a_new_mod_holds_no_path_of_this_machine(tmp_path):
    folder = tmp_path / "fresh"
    assert main(["new", "mod", str(folder)]) == 0
    texts = [file.read_text(errors="ignore") for file in folder.rglob("*.*") if file.suffix != ".png"]
    assert not [text for text in texts if "assets/" in text.replace("\\", "/") or tmp_path.name in text]
    assert warnings(folder) == []


def test_a_tileset_whose_picture_has_grown_is_reported(tmp_path):
    pygame.image.save(square("green", (96, 32)), tmp_path / "t.png")
    (tmp_path / "m.tmx").write_text(
        '<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32">'
        '<tileset firstgid="1" name="t" tilewidth="32" tileheight="32">'
        '<image source="t.png" width="64" height="32"/>'
        '</tileset><layer width="1" height="1"><data encoding="csv">1</data></layer></map>'
    )
    assert any("is 96×32 pixels, but the tileset says 64×32" in one for one in warnings(tmp_path / "m.tmx"))


def test_only_the_stock_terrain_that_a_mod_has_redrawn_gives_way_to_its_tile(tmp_path):
    tiled = load_map(MAPS / "ground" / "mirror.tmx").tiled
    first, *others = (one for one in Layout(tiled).used if one.is_terrain)
    picture = pygame.image.load(first.tile.image)
    redrawn = pygame.Surface(picture.size, pygame.SRCALPHA)
    redrawn.blit(picture)
    redrawn.fill("white", first.tile.source)
    use_exactly([mod(tmp_path / "m", {f"tilesets/{first.tile.image.relative_to(TILESETS)}": redrawn})])
    layout = Layout(tiled)
    assert {one.gid for one in (first, *others) if not layout.is_stock(one.gid)} == {first.gid}


def test_a_third_faction_plays_only_on_the_boards_that_have_its_ships(tmp_path):
    folder = mod(tmp_path / "m", THIRD_FACTION)

    def factions(board):
        games = (Game.new(MAPS / "fleet" / board, seed=seed, mods=[folder]) for seed in range(3))
        return {name for game in games for name in game.view()["battle"]["factions"].values()}

    assert "ash" in factions("mirror.tmx") and "ash" not in factions("picket-line.tmx")
    with pytest.raises(ValueError, match="no ship of the Ash Synod"):
        Game.new(MAPS / "fleet" / "picket-line.tmx", mods=[folder], settings={"faction_1": "ash"})


def test_a_new_entry_in_every_table_leaves_stock_games_playable(tmp_path):
    data = {}
    for file in tables():
        if file.stem not in (
            "yardsticks",
            "tasks",
            "deeds",
            "factions",
            "surfaces",
        ):  # their ids are fixed, or need more
            data[f"data/{file.parent.name}/{file.name}"] = (
                f'[new_{file.stem}]\nlike = "{list(read_toml(file))[-1]}"'
            )
    folder = mod(tmp_path / "m", data)
    assert errors(folder) == []
    games = [Game.new(MAPS / theatre / "mirror.tmx", mods=[folder]) for theatre in ("ground", "fleet", "sea")]
    for game in (*games, Game.new(MAPS / "campaign" / "campaign.toml", mods=[folder])):
        for _ in range(4):
            game.play(game.advise("easy"))
        assert game.outcome is None


def test_a_mod_gives_a_spell_its_sound_and_replaces_a_stock_one(tmp_path):
    spell = '[zap]\nlike = "firebolt"'
    folder = mod(tmp_path / "m", {SPELLS: spell, "sounds/Zap.ogg": OGG, "sounds/hit-2.ogg": OGG})
    assert warnings(folder) == []
    use_exactly([folder])
    assert [release_sound(one, "", with_weapon=False) for one in ("zap", "firebolt")] == ["zap", "cast"]
    assert [file.name for name in ("zap", "hit") for file in sound.files_of(name)] == ["Zap.ogg", "hit-2.ogg"]


def test_a_sound_that_will_not_play_is_reported(tmp_path):
    folder = mod(tmp_path / "m", {"sounds/hit.ogg": b"RIFF....WAVE", "sounds/step.wav": b"RIFF"})
    assert "not an Ogg sound" in errors(folder)[0] and "only .ogg" in warnings(folder)[0]


def test_opus_is_refused_since_the_mixer_will_not_stream_it(tmp_path):
    folder = mod(tmp_path / "m", {"sounds/music/title.ogg": b""})
    soundfile.write(folder / "sounds" / "music" / "title.ogg", [0.1] * 4800, 48000, subtype="OPUS")
    (found,) = errors(folder)
    assert "Opus" in found and "export it as Ogg Vorbis" in found


def test_a_simple_sheet_animates_a_unit(tmp_path):
    sheet = pygame.Surface((96, 128), pygame.SRCALPHA)
    for colour, place in {"red": (0, 0), "blue": (0, 32), "yellow": (32, 32), "white": (0, 64)}.items():
        sheet.fill(colour, (place, (20, 30)))
    folder = mod(tmp_path / "m", {ENEMIES: BRIGAND, "sprites/units/brigand-sheet.png": sheet})
    assert warnings(folder) == []
    use_exactly([folder])
    brigand = figure("brigand", 2)

    def colours(animation):
        times = (brigand.duration(animation) * share for share in (0, 0.9))
        return [brigand.frame(animation, "se", time).image.get_at((9, 9))[:3] for time in times]

    red, blue, yellow, white = (pygame.Color(name)[:3] for name in ("red", "blue", "yellow", "white"))
    assert [colours(one) for one in ("idle", "walk", "cast", "die")] == [
        [red] * 2,
        [blue, yellow],
        [white] * 2,
        [red] * 2,
    ]


def test_a_change_that_spoils_only_the_voyage_is_a_warning(tmp_path):
    relic = '[veteran]\nname = "V"\nthen = [{ do = "reward", recruits = [{ kind = "knight", level = 3 }] }]'
    below = mod(tmp_path / "below", {"data/voyage/relics.toml": relic})
    use_exactly([below])
    (found,) = warnings(mod(tmp_path / "m", {"data/ground/tuning.toml": "growth.top_level = 2"}))
    assert found.startswith("with this mod the Voyage cannot be played")
