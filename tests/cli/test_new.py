import pytest

from game.cli.main import main
from game.content import new_map
from game.content.theatres import load_map
from game.faults import BadFile, Fault


@pytest.mark.parametrize(
    "arguments", [["ground"], ["fleet"], ["sea"], ["Ground", "--seed", "0"]], ids=" ".join
)
def test_a_new_map_works_wherever_its_folder_is_moved(arguments, tmp_path, capsys):
    assert main(["new", *arguments, str(tmp_path / "Île 1.5")]) == 0
    assert "starkeel play" in capsys.readouterr().out
    folder = (tmp_path / "Île 1.5").rename(tmp_path / "moved")
    loaded = load_map(folder / "Île 1.5.tmx", arguments[0].lower())
    assert loaded.warnings == ()
    assert all(tile.image.resolve().is_relative_to(folder.resolve()) for tile in loaded.tiled.tiles.values())
    assert (folder / "starkeel.tiled-project").is_file()
    assert 'source="../../tilesets/units.tsx"' in (folder / "templates/ground/knight.tx").read_text()


@pytest.mark.parametrize(
    ("place", "cause"),
    [(".", "already holds notes"), ("notes", "a file is in the way"), ("notes/map", "a file is in the way")],
)
def test_nothing_is_overwritten(place, cause, tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["new", "fleet", str(tmp_path / place)]) == 1
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_failure_half_way_leaves_the_folder_as_it_was(tmp_path, monkeypatch):
    def full_disk(folder):
        raise BadFile(Fault(str(folder), "cannot be written: No space left on device"))

    monkeypatch.setattr(new_map, "write_project", full_disk)
    (tmp_path / ".git").mkdir()
    assert main(["new", "fleet", str(tmp_path)]) == main(["new", "fleet", str(tmp_path / "new")]) == 1
    assert [path.name for path in tmp_path.iterdir()] == [".git"]


def test_writing_the_project_again_keeps_own_types_and_an_edited_template(tmp_path, capsys):
    main(["new", "ground", str(tmp_path)])
    types, knight = tmp_path / "objecttypes.xml", tmp_path / "templates/ground/knight.tx"
    types.write_text(types.read_text().replace("</objecttypes>", '<objecttype name="mine"/></objecttypes>'))
    knight.write_text(edited := knight.read_text().replace("<object ", '<object rotation="0" '))
    assert main(["new", "project", str(tmp_path)]) == main(["new", "project", str(tmp_path)]) == 0
    assert types.read_text().count('name="mine"') == 1
    assert [path.read_text() for path in tmp_path.rglob("*.old")] == [edited]
    assert "knight.tx.old" in capsys.readouterr().out


def test_the_commands_that_it_prints_name_the_mod_that_the_map_needs(tmp_path, capsys):
    assert main(["new", "fleet", str(tmp_path / "board"), "--mod", "lamplighters"]) == 0
    assert capsys.readouterr().out.count(" --mod lamplighters") == 2
