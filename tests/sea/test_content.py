import shutil

import pytest

from game.content.sea.catalogue import load_catalogue
from game.content.theatres import load_map, shipped_maps
from game.faults import BadFile
from game.rules.sea.scenario import Placement, Spawn, TownSite
from tests.content.sketching import piece, sketch
from tests.sea.charts import DATA

COAST = [",.....", ",.....", ",....,"]
TILES = {".": {"terrain": "sea"}, ",": {"terrain": "plains"}}
FLEETS = [piece("unit", 1, 0, name="Tern", kind="sloop", side=1), piece("unit", 4, 0, kind="Galley", side=2)]


def chart(folder, *pieces, floor=COAST, tiles=TILES, **stated):
    return load_map(sketch(folder, floor, pieces=[*FLEETS, *pieces], tiles=tiles, theatre="sea", **stated))


def errors(*arguments, **keywords):
    with pytest.raises(BadFile) as bad:
        chart(*arguments, **keywords)
    return [fault.message for fault in bad.value.faults]


def test_a_chart_is_read_with_its_towns_ships_spawn_points_and_safe_water(tmp_path):
    scenario = chart(
        tmp_path,
        piece(
            "town",
            0,
            1,
            name="Hythe",
            side=1,
            capital="true",
            citizens=5,
            exports="Fish, iron",
            buildings="market",
        ),
        piece("town", 5, 2, side=0, imports="spice"),
        piece("spawn", 3, 2, name="Old Tom", kind="kraken", aggressive="true", every=0),
        piece("safe", 0, 0, 2, 2),
        objective="slay",
        quarry="old tom",
        round_limit=12,
    ).scenario
    assert scenario.towns == (
        TownSite(
            name="Hythe",
            cell=(0, 1),
            side=1,
            capital=True,
            citizens=5,
            buildings=("market",),
            exports=("fish", "iron"),
        ),
        TownSite(
            name="Port 2", cell=(5, 2), citizens=load_catalogue().tuning.port.citizens, imports=("spice",)
        ),
    )
    assert scenario.placements[0] == Placement(kind="sloop", side=1, cell=(1, 0), name="Tern")
    assert scenario.spawns == (Spawn(kind="kraken", cell=(3, 2), aggressive=True, every=0, name="Old Tom"),)
    assert (scenario.safe, scenario.quarry, scenario.lair) == (((1, 0), (1, 1)), "Old Tom", (3, 2))
    assert (scenario.factions, scenario.round_limit, scenario.chart.terrain((0, 0))) == (2, 12, "plains")


def test_every_fault_is_reported_at_once(tmp_path):
    found = errors(
        tmp_path,
        piece("town", 2, 1, exports="spise", imports="fish"),
        piece("town", 0, 1, side=3, exports="fish", imports="fish", capital="maybe"),
        piece("unit", 0, 2, kind="frigat"),
        piece("unit", 1, 0, kind="kraken"),
        piece("spawn", 9, 9),
        factions=2,
        objective="slay",
    )
    wanted = [
        *['did you mean "spice"', "is not on a coast", "both its exports and its imports", "true or false"],
        *["the map has 2 factions", 'did you mean "frigate"', "is not water", 'set the class to "spawn"'],
        *["cell (1, 0) is taken", "it has no kind", "is off the map", "needs a quarry"],
    ]
    assert [sum(words in message for message in found) for words in wanted] == [1] * len(found)


@pytest.mark.parametrize(
    ("stated", "words"),
    [
        ({"factions": 3}, "side 3 has neither ships nor towns"),
        ({"factions": 5}, "from 2 up to 4"),
        ({"objective": "capitals"}, "needs capitals of two sides"),
        ({"objective": "gold", "gold": 1}, "gold is"),
        ({"objective": "slay", "quarry": "Nessie"}, "is not the name of a spawn object"),
        ({"tiles": TILES | {".": {"terrain": "see"}}}, 'did you mean "sea"'),
        ({"floor": [",,,,,,"]}, "no cell is water"),
    ],
)
def test_one_fault_gives_one_error(tmp_path, stated, words):
    (message,) = errors(tmp_path, **stated)
    assert words in message


def test_what_cannot_be_sailed_to_is_a_warning(tmp_path):
    (warning,) = chart(tmp_path, floor=["...,.."]).warnings
    assert "side 1 cannot sail there" in warning.message


def test_a_name_that_the_duels_data_lacks_is_an_error_with_its_file_and_key(tmp_path):
    shutil.copytree(DATA, tmp_path, dirs_exist_ok=True)
    ships = tmp_path / "sea" / "ships.toml"
    ships.write_text(ships.read_text().replace('"blaze"', '"blase"'))
    with pytest.raises(BadFile) as bad:
        load_catalogue(tmp_path)
    (fault,) = bad.value.faults
    assert (fault.file, fault.message) == (
        str(ships),
        'frigate.cards: "blase" is unknown; did you mean "blaze"?',
    )


@pytest.mark.parametrize("path", shipped_maps("sea"), ids=lambda path: path.stem)
def test_the_shipped_charts_load_without_a_warning(path):
    assert load_map(path, "sea").warnings == ()
