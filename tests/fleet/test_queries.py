"""What the screens ask of the rules, with the exact answers."""

import pytest
from msgspec.structs import replace

from game.rules.fleet import commands as order
from game.rules.fleet.combat.gunnery import aim, expected_damage
from game.rules.fleet.combat.integrity import Build, Condition, Integrity
from game.rules.fleet.combat.targeting import default_fire, fire_at
from game.rules.fleet.combat.volleys import StandingOrders, volley
from game.rules.fleet.commands import Shot
from game.rules.fleet.forecast import BlastForecast, InterceptForecast, MoveForecast, Toll
from game.rules.fleet.options import actions
from game.rules.fleet.register import Range
from game.rules.fleet.scenario import square_name
from game.rules.fleet.squares import destinations, move_together, ready_units, turn_is_spent, waiting_squares
from game.rules.fleet.unit import Lock
from tests.fleet.arena import (
    CATALOGUE,
    FLAK,
    HEAVY,
    ION,
    MISSILE,
    TORPEDO,
    Arena,
    fire,
    scenario,
    square,
    tuned,
)


def names(cells):
    return " ".join(map(square_name, cells))


class TestBoard:
    WIDE = scenario("...... " * 5)

    def test_a_square_is_named_by_its_column_and_its_row_from_one(self):
        assert names([(0, 0), (1, 2), (11, 9)]) == "A1 B3 L10"

    def test_home_rows_run_from_the_middle_outwards_each_from_its_own_right(self):
        assert [names(self.WIDE.home_row(side)) for side in (1, 2)] == [
            "C1 D1 B1 E1 A1 F1",
            "D5 C5 E5 B5 F5 A5",
        ]

    @pytest.mark.parametrize(
        ("centre", "near"),
        [("A1", "A1 B1 A2 B2"), ("F5", "E4 F4 E5 F5"), ("D3", "C2 D2 E2 C3 D3 E3 C4 D4 E4")],
    )
    def test_the_squares_within_a_move_stop_at_the_edges(self, centre, near):
        assert names(self.WIDE.within(square(centre), 1)) == near


class TestSquares:
    def test_units_are_ready_by_square_until_one_is_opened_and_then_until_it_is_spent(self):
        arena = Arena("cruiser B2, x*3 B2, frigate D1", "cruiser B3")

        def ready(side=1, where=None):
            return [unit.id for unit in ready_units(arena.view(side), where and square(where))]

        assert (ready(), ready(where="D1"), ready(side=2)) == ([1, 2, 3], [3], [])
        assert (names(waiting_squares(arena.view(), 1)), turn_is_spent(arena.view())) == ("B2 D1", False)
        arena.give(fire(1, 21, HEAVY))
        assert (ready(), names(waiting_squares(arena.view(), 1)), turn_is_spent(arena.view())) == (
            [2],
            "D1",
            False,
        )
        arena.give(fire(2, 21, FLAK))
        assert [turn_is_spent(arena.view(side)) for side in (1, 2)] == [True, False]

    def test_as_many_move_together_as_can_get_there_and_fit(self):
        arena = Arena(
            "battleship A1, tactical A1, cruiser A1, shuttle A1",
            "battleship B1, cruiser B1",
            board=".... #... .... ....",
        )
        view = arena.view()
        units = view.battle.on_board(1)
        assert [move_together(view, units, square(where)).units for where in ("B1", "C1", "D1")] == [
            (1, 4),
            (4,),
            (4,),
        ]
        assert names(destinations(view, units[0])) == "B1 B2"

    @pytest.mark.parametrize(
        ("unit", "open_to_it"),
        [
            (1, {"move": 8, "prefer": 2, "fire": 1}),
            (2, {"launch": 1, "merge": 3}),
            (5, {"move": 35, "intercept": 1, "escort": 1, "dock": 1, "fire": 1}),
            (6, {"move": 15, "prefer": 2, "fire": 2, "lock": 2}),
            (7, {"enter": 6}),
        ],
    )
    def test_each_unit_has_the_actions_that_suit_it(self, unit, open_to_it):
        ours = "carrier B2, x*2 in 1, x*2 in 1, x*2 in 1, y*3 B2, frigate B2, corvette reserve"
        arena = Arena(ours, "corvette B2, corvette C3, corvette F6")
        offered = actions(arena.view(), arena[unit])
        assert {name: len(option.choices) for name, option in offered.items() if option.choices} == open_to_it


class TestForecasts:
    def test_of_fire_it_gives_each_shot_and_all_the_guns_together_without_the_salvos(self):
        arena = Arena("frigate B2", "frigate B3", catalogue=CATALOGUE, sealed=False)
        shots = (Shot(1, FLAK, 21), Shot(1, MISSILE, 21, lock=True), Shot(1, ION, 21))
        told = arena.forecast(order.Fire(shots))
        assert [(one.shot.slot, one.lock_turns, one.out_of_range, one.toll.damage) for one in told.shots] == [
            (ION, 0, False, Range(0, 30)),
            (FLAK, 0, True, Range(0, 0)),
            (MISSILE, 2, False, Range(40, 40)),
        ]
        assert (told.tolls, told.answers) == ({21: Toll(Range(0, 30), Range(18, 18), Range(0, 0), False)}, {})

    def test_under_seal_the_likely_damage_runs_from_the_kindest_ratings_to_the_harshest(self):
        arena = Arena("cruiser B2", "cruiser B2", catalogue=tuned(chance=50))
        toll = arena.forecast(fire(1, 21, HEAVY)).tolls[21]
        assert (toll.likely, toll.damage) == (Range(5, 7), Range(0, 15))

    def test_of_a_squadrons_fire_it_gives_the_held_fire_that_the_first_to_attack_meets(self):
        arena = Arena("x*3 B2, x*12 B2", "carrier B2", catalogue=CATALOGUE, sealed=False)
        told = arena.forecast(order.Fire((Shot(1, FLAK, 21), Shot(2, FLAK, 21))))
        assert told.answers == {1: Toll(Range(0, 100), Range(72, 72), Range(0, 3), may_destroy=True)}

    def test_of_a_blast_an_interception_and_a_move(self):
        arena = Arena(
            "corvette B2, x*5 B2, cruiser B2", "cruiser D4", catalogue=CATALOGUE, board=".... .#.. .... ...."
        )
        assert arena.forecast(order.Blast(3, square("B2"))) == BlastForecast(Range(0, 8), Range(90, 95), 6)
        assert arena.forecast(order.Intercept(2)) == InterceptForecast(30)
        arena[1].locks = (Lock(MISSILE, 21, 1), Lock(TORPEDO, 21, 2))
        assert arena.forecast(order.Move((1,), (0, 0))) == MoveForecast([Lock(TORPEDO, 21, 2)])

    def test_expected_damage_is_the_damage_times_the_chance_in_hundredths(self):
        arena = Arena("cruiser B2", "frigate B3", catalogue=CATALOGUE, sealed=False)
        view = arena.view()
        assert (
            expected_damage(aim(view, arena[1], view.listing(arena[1]).weapon(HEAVY), arena[21])) == 200 * 55
        )

    @pytest.mark.parametrize(
        ("target", "percent"), [("tactical", 100), ("cruiser", 90), ("corvette", 72), ("x*1", 51)]
    )
    def test_attack_one_is_rounded_down_at_each_smaller_class(self, target, percent):
        data = tuned(fire=replace(CATALOGUE.tuning.fire, smaller_class_percent=90))
        arena = Arena("battleship B2", f"{target} B2", catalogue=data)
        assert arena.forecast(fire(1, 21, HEAVY)).shots[0].aim.class_percent == percent


class TestBars:
    BUILD = Build(shields=300, hull=700)

    @pytest.mark.parametrize(
        ("hull", "percent"),
        [(0, 0), (1, 1), (700, 1), (701, 2), (68_600, 98), (68_601, 99), (69_999, 99), (70_000, 100)],
    )
    def test_a_bar_rounds_up_but_is_full_only_when_whole(self, hull, percent):
        assert self.BUILD.condition(Integrity(2, 0, hull)) == Condition(2, 0, percent)

    @pytest.mark.parametrize(
        ("percent", "least", "most"),
        [(0, 0, 0), (1, 1, 700), (50, 34_301, 35_000), (99, 68_601, 69_999), (100, 70_000, 70_000)],
    )
    def test_a_bar_stands_for_exactly_the_points_that_show_as_it(self, percent, least, most):
        shown = Condition(1, 0, percent)
        assert (self.BUILD.at_least(shown).hull, self.BUILD.at_most(shown).hull) == (least, most)

    def test_a_groups_points_are_those_of_the_leader_and_of_all_behind_it(self):
        assert [self.BUILD.points(Integrity(craft, 5 * craft, 7 * craft)) for craft in (0, 1, 3)] == [
            0,
            12,
            200_036,
        ]


class TestVolleys:
    @pytest.mark.parametrize(
        ("orders", "target", "shots"),
        [
            (StandingOrders(), "cruiser", {ION: False, FLAK: False, MISSILE: False}),
            (StandingOrders(), "x*3", {ION: False, FLAK: False}),
            (StandingOrders("fire"), "x*3", {ION: False, FLAK: False, MISSILE: False}),
            (StandingOrders("lock"), "cruiser", {ION: False, FLAK: False, MISSILE: True}),
            (StandingOrders("keep", hold_attack_ii=True), "cruiser", {ION: False}),
        ],
    )
    def test_standing_orders_say_what_becomes_of_salvos_and_of_attack_two(self, orders, target, shots):
        arena = Arena("frigate B2", f"{target} B2, battleship B2", catalogue=CATALOGUE)
        assert volley(arena.view(), [arena[1]], orders, arena[21]).shots == tuple(
            Shot(1, slot, 21, lock) for slot, lock in shots.items()
        )

    def test_small_craft_cannot_hold_their_fire(self):
        arena = Arena("x*3 B2", "cruiser B2")
        assert volley(arena.view(), [arena[1]], StandingOrders(hold_attack_ii=True)) == fire(1, 21, FLAK)

    def test_all_fire_is_what_reaches_with_the_ships_that_have_ions_first(self):
        arena = Arena("cruiser B2, frigate B2", "cruiser B3")
        for salvos, last in ((True, [(2, MISSILE)]), (False, [])):
            shots = fire_at(arena.view(), [arena[1], arena[2]], arena[21], salvos).shots
            assert [(one.unit, one.slot) for one in shots] == [
                (2, ION),
                *last,
                (1, HEAVY),
                (1, (2, "heavy_laser")),
            ]

    @pytest.mark.parametrize(
        ("target", "hull", "locked"),
        [
            ("cruiser B3", 2000, True),
            ("cruiser B3", 900, False),
            ("frigate B3", 600, True),
            ("frigate B3", 200, False),
            ("cruiser B2", 2000, False),
        ],
    )
    def test_a_salvo_is_locked_if_it_might_miss_a_ship_that_will_last(self, target, hull, locked):
        arena = Arena("frigate B2", target, catalogue=CATALOGUE, sealed=False)
        arena.wound(21, 1000 if "cruiser" in target else 400, hull)
        assert default_fire(arena.view(), [arena[1]]).shots[-1] == Shot(1, MISSILE, 21, locked)

    def test_a_long_shot_is_locked_even_on_a_failing_ship(self):
        arena = Arena("frigate B2", "frigate B3", catalogue=tuned(chance=10), sealed=False)
        arena.wound(21, 400, 200)
        assert default_fire(arena.view(), [arena[1]]).shots[-1] == Shot(1, MISSILE, 21, lock=True)

    def test_guns_finish_off_the_wounded_and_then_turn_to_the_next_unless_told_otherwise(self):
        arena = Arena("cruiser B2", "carrier B2, carrier B2", sealed=False)
        arena.wound(22, 0, 400)
        shots = default_fire(arena.view(), [arena[1]]).shots
        assert [one.target for one in shots] == [22, 21, 21, 21]
        shots = default_fire(arena.view(), [arena[1]], lambda unit: 10 if unit.id == 22 else 100).shots
        assert {one.target for one in shots} == {21}

    def test_guns_leave_a_target_that_the_salvos_in_flight_should_finish(self):
        arena = Arena("frigate B2, corvette B2", "frigate B2, frigate B2", sealed=False)
        arena.wound(22, 0, 300)
        assert default_fire(arena.view(), [arena[2]]).shots[0].target == 22
        arena.give(fire(1, 22, MISSILE))
        arena.battle.square = arena.battle.ship = None
        assert default_fire(arena.view(), [arena[2]]).shots[0].target == 21
