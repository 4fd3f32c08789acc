import shutil

import pytest

from game.content.sea.catalogue import load_catalogue
from game.content.theatres import load_map, shipped_maps
from game.faults import BadFile
from game.match.sea import SPEC
from game.rules.sea.land import Plot
from game.rules.sea.scenario import Placement, Spawn, TownSite
from tests.content.sketching import painted, piece, sketch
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


def test_a_chart_is_read_with_its_armies_and_what_lies_on_the_land(tmp_path):
    scenario = chart(
        tmp_path,
        piece("town", 0, 0, side=1, citizens=8, buildings="walls, Granary"),
        piece("unit", 0, 1, kind="catapult", side=1),
        piece("unit", 3, 1, kind="carrack", side=2),
        piece("unit", 3, 1, kind="marines", side=2),
        floor=[",.....", ",.....", ",,...."],
        layers=[painted(["      ", "=     ", "=     "]), painted(["      ", "      ", "*     "])],
        tiles=TILES
        | {"=": {"improvement": "rail"}, "*": {"improvement": "mine", "resource": "Iron", "river": "true"}},
        at_war="true",
        technologies="masonry, drill",
    ).scenario
    assert scenario.land.plot((0, 2)) == Plot(frozenset({"road", "rail", "mine"}), "iron", river=True)
    assert (scenario.at_war, scenario.technologies) == (True, ("masonry", "drill"))
    world = SPEC.open(scenario, 1).world
    assert [(troop.kind, troop.aboard) for troop in world.troops] == [
        ("catapult", None),
        ("marines", world.ships_at((3, 1))[0].id),
    ]
    assert (world.towns[0].buildings, world.wars) == (("walls", "granary"), ((1, 2),))


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        ([piece("unit", 2, 1, kind="militia")], "no ship of its side has a berth"),
        ([piece("unit", 0, 1, kind="militia"), piece("town", 0, 1, side=2)], "not of its side"),
        ([piece("unit", 0, 9, kind="militia")], "off the map"),
    ],
)
def test_a_misplaced_troop_is_an_error(tmp_path, pieces, words):
    (message,) = errors(tmp_path, *pieces)
    assert words in message


def test_the_stock_data_has_guns_for_every_purpose_and_none_that_crater():
    catalogue = load_catalogue()
    artillery = [kind for kind in catalogue.troops.values() if kind.guns.bombards]
    armed = [*artillery, *catalogue.ships.values()]
    galley, frigate = catalogue.ships["galley"].guns, catalogue.ships["frigate"].guns
    assert (len({kind.role for kind in artillery}), len(catalogue.ships)) == (11, 8)
    assert {(kind.guns.lethal_land, kind.guns.lethal_sea) for kind in artillery} >= {
        (True, False),
        (False, True),
    }
    assert any(kind.blitz for kind in armed) and not any(kind.guns.craters for kind in armed)
    assert (galley.strength, galley.range, frigate.bombards) == (4, 0, True)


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
        *['did you mean "spice"', "is not land", "both its exports and its imports", "true or false"],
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
        ({"technologies": "masonary"}, 'did you mean "masonry"'),
        ({"tiles": TILES | {",": {"terrain": "plains", "improvement": "raod"}}}, 'did you mean "road"'),
        ({"tiles": TILES | {",": {"terrain": "plains", "resource": "cole"}}}, "is unknown"),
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
    ships.write_text(ships.read_text().replace('"blaze"', '"blase"', 1))
    with pytest.raises(BadFile) as bad:
        load_catalogue(tmp_path)
    (fault,) = bad.value.faults
    assert (fault.file, fault.message) == (
        str(ships),
        'frigate.cards[0]: "blase" is not in cards.toml; did you mean "blaze"?',
    )


@pytest.mark.parametrize("path", shipped_maps("sea"), ids=lambda path: path.stem)
def test_the_shipped_charts_load_without_a_warning(path):
    assert load_map(path, "sea").warnings == ()


def test_each_special_troop_is_said_to_be_of_the_faction_that_can_make_it():
    catalogue = load_catalogue()
    owners = {kind.name: kind.about.split("'")[0] for kind in catalogue.troops.values() if kind.needs.faction}
    makers = {
        kind.name: catalogue.names.factions[kind.needs.faction - 1]
        for kind in catalogue.troops.values()
        if kind.needs.faction
    }
    assert (owners, makers["Greenjackets"]) == (makers, "Verdance")


def test_a_chart_is_contested_unless_it_says_not_and_a_free_town_may_name_its_garrison(tmp_path):
    towns = (
        piece("town", 0, 0, garrison="Militia, militia"),
        piece("town", 0, 2, garrison="none"),
        piece("town", 5, 2),
    )
    scenario = chart(tmp_path, *towns).scenario
    guards = [(troop.cell[1], troop.kind) for troop in SPEC.open(scenario, 1).world.troops]
    assert guards == [(0, "militia"), (0, "militia"), (2, "musketeers"), (2, "militia")]
    assert not SPEC.open(chart(tmp_path, *towns, contested="false").scenario, 1).world.troops
    (message,) = errors(tmp_path, piece("town", 0, 0, garrison="milita"))
    assert "garrison" in message and "militia" in message
