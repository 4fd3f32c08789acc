import argparse
import json

from game.cli import check
from game.content.folders import DATA
from tests.content.sketching import PARTY, painted, raider, sketch
from tests.tiled.drafting import write


def run(capsys, *arguments):
    parser = argparse.ArgumentParser()
    check.add_arguments(parser)
    code = check.run(parser.parse_args([str(argument) for argument in arguments]))
    return code, capsys.readouterr().out.splitlines()


def test_json_gives_the_whole_reading_on_one_line(tmp_path, capsys):
    path = sketch(tmp_path, [".^ ", ".,."], layers=[painted([" # ", "   "])])
    code, [line] = run(capsys, path, "--json")
    assert code == 0
    assert json.loads(line) == {
        "file": str(path),
        "ok": True,
        "errors": [],
        "warnings": [],
        "theatre": "ground",
        "width": 3,
        "height": 2,
        "elevation": [[0, 3, 0], [0, 0, 0]],
        "terrain": [["grass", "stone", "void"], ["grass", "sand", "grass"]],
        "obstacles": [{"kind": "wall", "x": 1, "y": 0}],
        "units": [{"kind": "raider", "side": 2, "level": 1, "x": 2, "y": 1}],
        "deploy": {"1": [[0, 0]]},
    }


def test_a_folder_gives_a_line_for_each_map_and_fails_if_one_does(tmp_path, capsys):
    sketch(tmp_path / "good")
    broken = write(tmp_path / "broken.TMJ", "{")
    write(tmp_path / "settings.json", "{}")
    write(tmp_path / ".backup.tmx", "")
    code, lines = run(capsys, tmp_path, "--json")
    bad, good = map(json.loads, lines)
    assert (code, bad["ok"], good["ok"]) == (1, False, True)
    assert bad["errors"][0]["file"] == str(broken)
    assert "width" not in bad


def test_text_gives_errors_and_warnings_under_the_maps_name(tmp_path, capsys):
    path = sketch(tmp_path, pieces=[PARTY, raider(9, 0)], titel="Ford")
    assert run(capsys, path) == (
        1,
        [
            f"{path}: 1 error, 1 warning",
            '  error: layer "pieces", object 0: the raider at cell (9, 0) is off the map; '
            "move it onto the map",
            '  warning: map properties: the property "titel" is ignored; did you mean "title"?',
        ],
    )


def test_a_folder_with_nothing_to_check_is_an_error(tmp_path, capsys):
    code, lines = run(capsys, tmp_path)
    assert code == 1
    assert "holds no map" in lines[1]


def test_the_stock_data_folder_is_checked_as_data(capsys):
    assert run(capsys, DATA) == (
        0,
        [f"{DATA / name}: ok" for name in ("duel", "fleet", "gauntlet", "ground", "lands", "sea", "voyage")],
    )


def test_a_lone_data_file_is_checked_among_the_stock_ones(tmp_path, capsys):
    terrains = (DATA / "ground" / "terrains.toml").read_text("utf-8")
    assert run(capsys, write(tmp_path / "terrains.toml", terrains))[0] == 0
    code, lines = run(
        capsys, write(tmp_path / "terrains.toml", f'{terrains}\n[treacle]\nname = "Treacle"\nburn = true')
    )
    assert (code, lines[1]) == (1, '  error: treacle.burn: unknown key; did you mean "burns"?')
    assert 'did you mean "terrains.toml"?' in run(capsys, write(tmp_path / "terrain.toml", terrains))[1][1]
