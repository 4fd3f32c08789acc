"""Mods in the commands and the API, and the manual's first steps."""

import json
import re
import shutil
from pathlib import Path

import pytest

from game.api import BadFile, Game
from game.cli.main import main
from game.content.ground.catalogue import load_catalogue
from game.content.mods.choice import switch_on, use_exactly
from tests.mods.making import BRIGAND, ENEMIES, HEROES, duel_map, mod


def units(game):
    return {unit["character"]["kind"]: unit for unit in game.view()["battle"]["units"]}


@pytest.fixture
def ambush(tmp_path):
    return duel_map(mod(tmp_path / "mod", {ENEMIES: BRIGAND}) / "maps" / "ambush.tmx", "brigand")


def test_a_map_in_a_mod_is_read_with_it_and_the_next_map_is_not(ambush, tmp_path):
    assert units(Game.new(ambush))["brigand"]["hp"] == 77
    with pytest.raises(BadFile, match="brigand"):
        Game.new(duel_map(tmp_path / "outside.tmx", "brigand"))


def test_the_api_uses_the_mods_that_are_switched_on_unless_it_names_others(home, tmp_path):
    mod(home / "mods" / "frail", {HEROES: "[knight]\nhp = 1"})
    switch_on(["frail"])
    field, trial = duel_map(tmp_path / "a.tmx"), tmp_path / "trial"
    assert units(Game.new(field))["knight"]["hp"] == 1 < units(Game.new(field, mods=[]))["knight"]["hp"]
    for hp in (20, 300):
        assert (
            units(Game.new(field, mods=[mod(trial, {HEROES: f"[knight]\nhp = {hp}"})]))["knight"]["hp"] == hp
        )


def test_sim_gives_the_mod_to_every_process_and_render_draws_it(ambush, tmp_path, capsys):
    digests = []
    for jobs in "12":
        assert main(["sim", str(ambush), "--games=2", "--ai=easy,easy", f"--jobs={jobs}", "--json"]) == 0
        digests.append(json.loads(capsys.readouterr().out)["digest"])
    assert digests[0] == digests[1]
    assert main(["render", str(ambush), "-o", str(tmp_path / "a.png")]) == 0


def test_a_mod_that_is_asked_for_must_be_there_and_sound(ambush, tmp_path, capsys):
    assert main(["sim", str(ambush), "--mod", str(tmp_path / "nowhere")]) == 1
    assert "nowhere: this is not a mod" in capsys.readouterr().err


def test_a_save_plays_on_after_its_mod_has_gone(ambush, tmp_path):
    Game.new(ambush, ai={2: "easy"}).save(tmp_path / "a.starsave")
    shutil.rmtree(tmp_path / "mod")
    use_exactly([])
    game = Game.load(tmp_path / "a.starsave")
    assert units(game)["brigand"]["hp"] == 77
    while not game.outcome:
        game.play({"type": "EndTurn"})
    assert (
        game.outcome["winner"] in (1, 2, None)
        and units(game)["knight"]["hp"] < load_catalogue().heroes["knight"].hp
    )


def test_the_manuals_first_steps_put_a_new_hero_on_a_new_map(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (Path(__file__).parents[2] / "docs" / "modding" / "mods.md").read_text("utf-8")
    assert main(["new", "mod", "my-mod"]) == 0
    for place, text in re.findall(r"Save this as `(\S+)`:\n\n```toml\n(.*?)```", manual, re.DOTALL):
        Path(place).write_text(text)
    assert main(["new", "project", "my-mod"]) == 0
    field = Path("my-mod/maps/my-mod.tmx")
    dragged = '<object id="99" template="../templates/ground/lancer.tx" x="272" y="368"/></objectgroup>'
    field.write_text(field.read_text("utf-8").replace("</objectgroup>", dragged, 1), "utf-8")
    assert main(["check", "my-mod"]) == 0
    cast = units(Game.new(field))
    assert (cast["lancer"]["side"], cast["lancer"]["mana"], cast["brigand"]["side"]) == (1, 9, 2)
