"""Prices, and each refusal with its details beside the nearest command that is allowed."""

import pytest
from msgspec.structs import replace

from game.rules.campaign import commands as order
from game.rules.campaign import theatre
from game.rules.campaign.company import Vessel
from game.rules.campaign.port import fleet_use, recruit_for
from game.rules.campaign.sites import Landing, prospect
from game.rules.campaign.town_fields import FIELDS
from game.rules.campaign.war import Battery, Damage, Orbit
from game.rules.core.refusal import refusal
from game.rules.fleet.room import Use
from game.rules.ground.commands import Ready
from tests.campaign import saga
from tests.campaign.saga import FORT, HOME, Saga
from tests.content.sketching import piece
from tests.flaws import altered

PARTY, FLEET, GOLD, GULL = "companies.1.party", "companies.1.fleet", "world.factions.1.gold", "world.ships.0"
MARA, MISSILE = f"{PARTY}.0", (1, "missile")
IN_PORT = {f"{GULL}.cell": HOME}
ROUND_NUMBERS = {
    "progress.story.ground_data.heroes.mage.points": 11,
    "models.models.narwhal.price": 3000,
    "models.models.tern.price": 20,
    "models.models.manta.fighter_room": 12,
    "world.catalogue.ships.frigate.guns.strength": 6,
    "world.catalogue.ships.frigate.guns.range": 2,
    "world.catalogue.ships.frigate.guns.rate": 2,
}


@pytest.fixture(scope="module")
def view_with(tmp_path_factory):
    """The player's view, after changes to a copy of the state."""
    wren, militia = piece("unit", 1, 4, kind="sloop", side=1), piece("unit", *FORT, kind="militia", side=2)
    opening = Saga(saga.write(tmp_path_factory.mktemp("saga"), "", wren, militia)).state

    def view(changes):
        state = opening
        for path, value in (ROUND_NUMBERS | changes).items():
            state = altered(state, path, value)
        return theatre.view(state, 1)

    return view


def levels(*numbers):
    return {f"{PARTY}.{place}.character.level": level for place, level in enumerate(numbers)}


@pytest.mark.parametrize(
    ("changes", "purchase", "price"),
    [
        ({}, order.Hire("mage"), 6 * 11),
        (levels(3, 6), order.Hire("mage"), 6 * 11 * 3),
        ({PARTY: ()}, order.Hire("mage"), 0),
        (
            levels(3) | {f"{MARA}.character.experience": 9999, f"{MARA}.character.perks": ("hardy",) * 2},
            order.LevelUp(0, "sure_hand"),
            15 * 3,
        ),
        (levels(3), order.LevelUp(0, "sure_hand"), 0),
        ({f"{MARA}.wounds": 7, "progress.story.script.prices.healing": 3}, order.Heal(0), 21),
        ({}, order.Equip(0, "mail"), 45),
        ({f"{MARA}.spares": ("mail",)}, order.Equip(0, "mail"), 0),
        ({}, order.Commission("narwhal"), 750),
        ({FLEET: (Vessel("manta"),)}, order.Commission("tern"), 20 * 12 // 4),
        ({FLEET: (Vessel("tern"),)}, order.Commission("petrel"), 0),
        ({FLEET: (Vessel("tern"),)}, order.Commission("narwhal"), 750),
        ({FLEET: (Vessel("narwhal", hull=30),)}, order.Repair(0), 750 * 70 * 40 // 100**2),
        ({FLEET: (Vessel("tern", craft=7),)}, order.Repair(0), 20 * 5 // 4),
        ({FLEET: (Vessel("tern", craft=7, hull=50),)}, order.Repair(0), (20 * 5 + 4) // 4),
        ({FLEET: (Vessel("tern", craft=12, hull=99),)}, order.Repair(0), 1),
        ({FLEET: (Vessel("shearwater", salvos_spent=(MISSILE,) * 3),)}, order.Rearm(0), 2 * 3),
    ],
)
def test_a_purchase_has_its_price_and_may_take_the_last_coin(view_with, changes, purchase, price):
    assert theatre.forecast(view_with(IN_PORT | changes | {GOLD: 1000}), purchase) == (price, 1000 - price)
    assert theatre.check(view_with(IN_PORT | changes | {GOLD: price}), purchase) is None
    assert theatre.check(view_with(IN_PORT | changes | {GOLD: price - 1}), purchase) == refusal(
        "too_dear", price=price, gold=price - 1
    )


@pytest.mark.parametrize(
    ("changes", "command", "why"),
    [
        ({}, order.Hire("raider"), refusal("not_for_hire")),
        ({PARTY: lambda party: party[:1] * 11}, order.Hire("mage"), None),
        ({PARTY: lambda party: party[:1] * 12}, order.Hire("mage"), refusal("company_full", most=12)),
        ({}, order.Heal(1), refusal("unhurt")),
        *(({}, order.Heal(place), refusal("no_such_member")) for place in (-1, 2)),
        *(({}, order.Bench(place, True), refusal("no_such_member")) for place in (-1, 2)),
        ({}, order.Bench(1, benched=True), None),
        ({}, order.Bench(1, benched=False), refusal("unchanged")),
        ({}, order.LevelUp(0, "sure_hand"), refusal("no_level_earned")),
        ({f"{MARA}.character.armour": "mail"}, order.Equip(0, "mail"), refusal("already_worn")),
        ({}, order.Equip(0, "robes"), refusal("cannot_carry")),
        ({}, order.Commission("poker"), refusal("not_built_here")),
        ({}, order.Commission("tern"), refusal("no_hangar", craft=12)),
        ({FLEET: (Vessel("petrel"),) * 23}, order.Commission("petrel"), None),
        ({FLEET: (Vessel("petrel"),) * 24}, order.Commission("petrel"), refusal("yard_full", most=24)),
        ({FLEET: (Vessel("tern"),) * 24}, order.Commission("petrel"), None),
        *(({}, order.Repair(place), refusal("no_such_vessel")) for place in (-1, 3)),
        ({}, order.Repair(0), refusal("needs_no_repair")),
        ({}, order.Rearm(2), refusal("fully_armed")),
    ],
)
def test_a_port_refuses_the_company_with_its_reason_and_figures(view_with, changes, command, why):
    assert theatre.check(view_with(IN_PORT | changes), command) == why


@pytest.mark.parametrize(
    ("changes", "command", "why"),
    [
        ({}, order.Land("fort"), None),
        ({f"{GULL}.cell": (5, 2)}, order.Land("fort"), refusal("too_far_to_land", distance=3, reach=2)),
        ({f"{GULL}.protection": 1}, order.Land("fort"), refusal("flagship_unfit")),
        ({f"{GULL}.durability": 0}, order.Land("fort"), refusal("flagship_unfit")),
        ({"companies.1.flagship": None}, order.Land("fort"), refusal("flagship_unfit")),
        ({PARTY: ()}, order.Land("fort"), refusal("no_party")),
        ({"progress.story.script.battles.fort.after": ("sky",)}, order.Land("fort"), refusal("site_closed")),
        (
            {"progress.story.script.battles.fort.after": ("sky",), "progress.won": ("sky",)},
            order.Land("fort"),
            None,
        ),
        ({"world.ships.1.cell": (4, 1)}, order.ShiftFlag(6), None),
        ({"world.ships.1.cell": (4, 2)}, order.ShiftFlag(6), refusal("not_alongside")),
        (
            {"world.ships.1.cell": (4, 1), "world.ships.1.side": 2},
            order.ShiftFlag(6),
            refusal("not_alongside"),
        ),
        *(({}, order.ShiftFlag(ship), refusal("not_alongside")) for ship in (1, 99)),
        ({}, order.Lift(), None),
        ({"progress.story.script.chapters.one.orbit": ""}, order.Lift(), refusal("lift_closed")),
        ({"progress.story.script.battles.sky.after": ("fort",)}, order.Lift(), refusal("lift_closed")),
        ({"world.factions.1.sightings.0.town.side": None}, order.Lift(), refusal("no_sky_lift")),
        ({"world.factions.1.sightings.0.town.side": None} | IN_PORT, order.Lift(), None),
        ({"world.factions.1.sightings.0.town.side": 2} | IN_PORT, order.Lift(), refusal("no_sky_lift")),
        ({"progress.orbit": Orbit(1)}, order.Lift(), refusal("orbit_is_ours")),
        ({"companies.1.lifted": 1}, order.Lift(), refusal("already_lifted")),
        ({FLEET: (Vessel("tern"),)}, order.Lift(), refusal("no_fleet")),
        ({"progress.orbit": Orbit(1)}, order.Scan((7, 4)), None),
        ({"progress.orbit": Orbit(1)}, order.Scan((8, 4)), refusal("off_the_chart")),
        ({}, order.OrbitalStrike(FORT), refusal("orbit_not_held")),
        ({"progress.orbit": Orbit(1, 1)}, order.OrbitalStrike(FORT), None),
        ({"progress.orbit": Orbit(1, 2)}, order.OrbitalStrike(FORT), refusal("strike_not_ready", rounds=1)),
        ({"progress.orbit": Orbit(1)}, order.OrbitalStrike((8, 1)), refusal("not_visible")),
        ({"progress.orbit": Orbit(1)}, order.OrbitalStrike((4, 1)), refusal("nothing_to_hit")),
        ({}, order.SkipLesson(), refusal("no_lesson")),
        *(
            ({}, command, refusal("not_now"))
            for command in (order.Continue(), order.GiveUp(), order.OnField(Ready()))
        ),
        ({"world.turn": 2}, order.Lift(), refusal("not_your_turn")),
    ],
)
def test_a_sortie_is_refused_with_its_reason_and_figures(view_with, changes, command, why):
    assert theatre.check(view_with(changes), command) == why


@pytest.mark.parametrize(
    ("changes", "breached", "vigour"),
    [
        ({}, 0, 100),
        ({"world.troops.0.health": 1}, 0, 33),
        ({"progress.damage": {"fort": Damage(("walls",), slain=4)}}, 50, 42),
        ({"progress.damage": {"fort": Damage(("coastal_fortress",), slain=10)}}, 0, 25),
    ],
)
def test_a_landing_meets_the_share_of_walls_and_garrison_that_is_left(view_with, changes, breached, vigour):
    changes = {"world.troops.0.rank": 1, "world.troops.0.health": 3} | changes
    assert theatre.forecast(view_with(changes), order.Land("fort")) == Landing(
        party=(0, 1), batteries=(Battery("Gull", 6, 2),), breached=breached, vigour=vigour, levels=0
    )


@pytest.mark.parametrize(
    ("town", "added"),
    [
        ({"citizens": 2}, 0),
        ({"citizens": 8}, 2),
        ({"citizens": 9, "capital": True}, 5),
        ({"citizens": 9, "side": None}, 0),
    ],
)
def test_a_stock_fields_garrison_gains_a_level_for_each_troop_and_more_from_its_town(view_with, town, added):
    changes = {f"world.factions.1.sightings.1.town.{key}": value for key, value in town.items()}
    view = view_with(changes)
    assert prospect(view, replace(view.progress.site("fort"), stock=True)).levels == 1 + added


@pytest.mark.parametrize(
    ("town", "field"),
    [
        ({"citizens": 3, "buildings": ()}, "village"),
        ({"citizens": 4, "buildings": ()}, "town"),
        ({"citizens": 4}, "walled-town"),
        ({"citizens": 2, "capital": True}, "walled-capital"),
    ],
)
def test_a_stock_field_follows_from_its_town_as_it_stands(view_with, town, field):
    view = view_with({f"world.factions.1.sightings.1.town.{key}": value for key, value in town.items()})
    fort = view.progress.plan("fort").map
    fields = tuple(fort if name == field else "" for name in FIELDS)
    assert prospect(view, replace(view.progress.site("fort"), fields=fields)).field == fort


def test_the_bench_lands_only_when_nobody_else_can(view_with):
    benched = {f"{PARTY}.{place}.benched": True for place in (0, 1)}
    assert theatre.forecast(view_with(benched), order.Land("fort")).party == (0, 1)


@pytest.mark.parametrize(("party", "level"), [((1, 1), 1), ((2, 3), 1), ((3, 3), 2), ((4, 9), 5)])
def test_a_recruit_is_a_level_below_the_partys_mean(view_with, party, level):
    assert recruit_for(view_with(levels(*party)), "mage").level == level


def test_the_yard_counts_craft_against_the_hangars_of_their_kind(view_with):
    uses = fleet_use(
        view_with({FLEET: (Vessel("manta"), Vessel("manta"), Vessel("tern", 7), Vessel("puffin", 2))})
    )
    assert (uses["fighters"], uses["shuttles"].used) == (Use(7, 24), 2)
