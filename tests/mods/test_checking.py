"""`starkeel check`, given a mod."""

from game.cli.main import main
from tests.mods.making import ENEMIES, duel_map, mod

BROKEN = {ENEMIES: "[raider]\nsped = 4"}


def test_an_installed_mod_is_checked_by_name_unless_a_folder_here_has_it(home, tmp_path, monkeypatch, capsys):
    mod(home / "mods" / "moor", BROKEN)
    monkeypatch.chdir(tmp_path)
    assert main(["check", "Moor"]) == 1 and "raider.sped" in capsys.readouterr().out
    assert main(["check", "fen"]) == 1 and "no such file" in capsys.readouterr().out
    mod(tmp_path / "moor")
    assert main(["check", "moor"]) == 0


def test_a_fault_in_the_data_is_listed_once_and_not_for_each_map(tmp_path, capsys):
    duel_map(mod(tmp_path / "m") / "field.tmx")
    assert main(["check", str(mod(tmp_path / "m", BROKEN))]) == 1
    said = capsys.readouterr().out
    assert said.count("raider.sped") == 1 and "field.tmx: 1 error\n  1 error listed above" in said
