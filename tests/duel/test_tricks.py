import msgspec
import pytest
from msgspec.structs import replace

from game.rules.duel.best_line import best_line
from game.rules.duel.bout import Result
from game.rules.duel.catalogue import Habit, Order
from game.rules.duel.commands import PlayCard
from game.rules.duel.events import CardPlayed, CardTurned
from game.rules.duel.flaws import duel_flaws
from game.rules.duel.forecast import forecast_play
from game.rules.duel.memory import shown_after
from game.rules.duel.play import check_play, legal_plays, play
from game.rules.duel.secrecy import events_for, follow, view_of
from game.rules.duel.tricks import Trick
from game.scenes.duel.trick_wording import line
from tests.duel.tables import CATALOGUE, card, duel_of, played, ship

LEVEL_UP = '{ do = "change", what = "level", by = 2 }'
AIM = CATALOGUE.orders["aim"]


def trick(text):
    return msgspec.toml.decode(text.replace("; ", "\n"), type=Trick)


def with_trick(holder, slot, text):
    cards = list(holder.cards)
    cards[slot] = replace(cards[slot], tricks=(trick(text),))
    return replace(holder, cards=tuple(cards))


def given(duel, *commands):
    for command in commands:
        duel, _ = play(duel, command)
    assert list(duel_flaws(duel)) == []
    return duel


def refusal(duel, command):
    why = check_play(view_of(duel, duel.to_play), command)
    return why and why.code


@pytest.mark.parametrize(
    ("test", "works"),
    [
        ('is = "round", number = 2', True),
        ('is = "round", number = 1', False),
        ('is = "leading"', True),
        ('is = "answering"', False),
        ('is = "face_down"', False),
        ('is = "after_win"', True),
        ('is = "after_loss"', False),
        ('is = "after", colour = "tide"', True),
        ('is = "after", colour = "flame"', False),
    ],
)
def test_a_trick_works_only_if_its_test_holds(test, works):
    ours = with_trick(ship(1, "tide, stone 1, gale"), 1, f"if = [{{ {test} }}]; then = [{LEVEL_UP}]")
    duel = played(duel_of(ours, ship(2, "flame, stone 2, gale")), 0, 0, 1, 1)
    assert duel.rounds[1].winner == (1 if works else 2)


def test_no_level_from_a_trick_beats_a_colour():
    ours = with_trick(ship(1, "flame 9"), 0, f"then = [{LEVEL_UP}]")
    assert played(duel_of(ours, ship(2, "tide")), 0, 0).rounds[0].winner == 2


def test_a_feint_scores_and_raises_the_next_card_and_points_beat_rounds():
    feint = (
        'when = "lost"; then = [{ do = "score", points = 2 }, { do = "change", what = "next_level", by = 2 }]'
    )
    duel = duel_of(with_trick(ship(1, "flame, stone 1, gale"), 0, feint), ship(2, "tide, stone 2, flame"))
    duel = played(duel, 0, 0, 1, 1, 2, 2)
    assert [one.winner for one in duel.rounds] == [2, 1, 2]
    assert (duel.points(1), duel.points(2), duel.result) == (3, 2, Result(1, "rounds"))


@pytest.mark.parametrize(("durability", "left"), [(20, 17), (2, 1)])
def test_a_ram_hurts_its_owner_but_never_sinks_the_winner(durability, left):
    ram = 'when = "won"; then = [{ do = "damage", amount = 2 }, { do = "damage", amount = 3, on = "self" }]'
    shield = 'when = "lost"; then = [{ do = "block", amount = 1 }]'
    ours, theirs = with_trick(ship(1, "flame", durability), 0, ram), with_trick(ship(2, "gale"), 0, shield)
    duel = played(duel_of(ours, theirs), 0, 0)
    assert (duel.durability(1), duel.durability(2)) == (left, 20 - (4 + 2 - 1))


def test_a_harpoon_keeps_the_lead_though_it_loses():
    ours = with_trick(ship(1, "flame"), 0, 'when = "lost"; then = [{ do = "lead" }]')
    assert played(duel_of(ours, ship(2, "tide")), 0, 0).leader == 1


def test_a_trick_that_could_never_work_is_refused():
    with pytest.raises(msgspec.ValidationError, match="the round is over"):
        trick(f'when = "won"; then = [{LEVEL_UP}]')
    with pytest.raises(msgspec.ValidationError, match="add when"):
        trick('then = [{ do = "block", amount = 1 }]')


def test_a_tricks_line_is_written_from_its_data():
    text = 'when = "won"; if = [{ is = "after", colour = "tide" }]; then = [{ do = "score", points = 2 }]'
    assert line(trick(text)) == "If won after Tide: +2 points"


def test_an_order_is_given_once():
    duel = duel_of(ship(1, "stone, stone, stone", order=AIM), ship(2, "stone 2, stone 2, stone 2"))
    duel = given(duel, PlayCard(0, order=True), PlayCard(0))
    assert refusal(duel, PlayCard(1, order=True)) == "no_order"
    assert [one.winner for one in played(duel, 1, 1, 2, 2).rounds] == [1, 2, 2]


def test_an_order_that_was_kept_goes_with_the_last_card():
    duel = duel_of(ship(1, "stone, stone, stone", order=AIM), ship(2, "stone 2, stone 2, stone 2"))
    assert [one.winner for one in played(duel, 0, 0, 1, 1, 2, 2).rounds] == [2, 2, 1]


@pytest.mark.parametrize(
    ("answer", "points", "left"),
    [(PlayCard(0), (2, 0), (20, 16)), (PlayCard(1), (0, 3), (16, 20))],
)
def test_a_lead_face_down_raises_the_stake(answer, points, left):
    duel = given(duel_of(ship(1, "flame"), ship(2, "gale, tide")), PlayCard(0, face_down=True), answer)
    assert (tuple(map(duel.points, (1, 2))), tuple(map(duel.durability, (1, 2)))) == (points, left)
    assert duel.cards_now(2)[1].durability == 3


def test_only_a_captains_lead_before_the_last_round_goes_face_down():
    duel, bluff = (
        duel_of(ship(1, "flame, flame, flame"), ship(2, "gale, gale, gale")),
        PlayCard(2, face_down=True),
    )
    assert refusal(played(duel, 0), bluff) == "only_a_lead_face_down"
    assert refusal(played(duel, 0, 0, 1, 1), bluff) == "last_card_face_up"
    assert refusal(duel.with_combatant(replace(duel.defender, face_up=True)), bluff) == "no_bluffing_the_wild"


def test_a_card_led_face_down_and_its_order_stay_secret_until_it_is_answered():
    known, shown = [], (card("gale"), card("storm"), card("tide"))
    for hand, order in (("gale 3, tide", True), ("tide 1, gale", False)):
        duel = duel_of(ship(1, hand, shown=shown, order=AIM), ship(2, "flame, stone"))
        seen = view_of(duel, 2)
        duel, events = play(duel, PlayCard(0, order, face_down=True))
        assert events_for(events, 2) == [CardPlayed(1, 0, None, face_down=True)]
        seen = follow(seen, *events_for(events, 2))
        assert seen == view_of(duel, 2)
        known.append((seen, [forecast_play(seen, one) for one in legal_plays(seen)]))
        turned = CardTurned(1, 0, duel.attacker.cards[0], order)
        assert turned in events_for(play(duel, PlayCard(0))[1], 2)
    assert known[0][1][0].colours == (("gale", 1), ("tide", -1))
    assert known[0] == known[1]
    call = known[0][1][0]
    assert (call.certain, call.won, call.lost, [one.winner for one in call.remembered]) == (
        False,
        3,
        -2,
        [2, 1],
    )


def monster(cards, leads="highest", answers="winning", tricks=()):
    return ship(2, cards, face_up=True, habit=Habit(name="", leads=leads, answers=answers, tricks=tricks))


@pytest.mark.parametrize(
    ("answers", "slot"), [("leftmost", 0), ("highest", 2), ("lowest", 1), ("winning", 2)]
)
def test_a_monster_keeps_to_its_habit_and_the_forecast_reads_it(answers, slot):
    duel = duel_of(ship(1, "flame 5"), monster("stone 2, storm 1, tide 3", answers=answers))
    forecast = forecast_play(view_of(duel, 1), PlayCard(0))
    assert legal_plays(view_of(played(duel, 0), 2)) == [PlayCard(slot)]
    assert refusal(played(duel, 0), PlayCard((slot + 1) % 3)) == "against_its_habit"
    assert forecast.certain and forecast.rounds == played(duel, 0, slot).rounds


def test_a_habit_goes_by_the_level_with_tricks():
    beast = monster("stone 2, storm 1", answers="highest")
    raised = replace(beast.cards[1], tricks=(trick(f"then = [{LEVEL_UP}]"),) * 2)
    duel = played(duel_of(ship(1, "flame"), replace(beast, cards=(beast.cards[0], raised))), 0)
    assert legal_plays(view_of(duel, 2)) == [PlayCard(1)]


def test_a_defender_in_ambush_leads_first():
    duel = duel_of(ship(1, "flame"), ship(2, "gale", ambushes=True))
    assert (duel.to_play, played(duel, 0, 0).leader) == (2, 1)


def test_a_person_who_plays_a_monster_has_its_rule_but_not_its_habit():
    beast = replace(monster("stone, stone 2, stone 3", tricks=(trick(f"then = [{LEVEL_UP}]"),)), wilful=True)
    duel = played(duel_of(ship(1, "stone 2"), beast), 0)
    assert len(legal_plays(view_of(duel, 2))) == 3 and played(duel, 0).rounds[0].winner == 2


def test_the_best_line_finds_the_one_way_to_beat_a_habit():
    order = Order(name="", tricks=(trick(f"then = [{LEVEL_UP}]"),))
    duel = duel_of(
        ship(1, "stone 1, flame, tide", order=order),
        monster("stone 2, gale 5, storm 9", "leftmost", "leftmost"),
    )
    best = best_line(duel, 1)
    assert given(duel, *best.plays) == best.end and best.end.result.winner == 1
    assert played(duel, 0, 0, 1, 1, 2, 2).result.winner == 2


def test_what_was_played_is_remembered_and_what_was_not_is_not():
    ours = ship(1, "flame 2, gale, stone", shown=(card("tide"), card("flame 1")))
    duel = played(duel_of(ours, ship(2, "gale", durability=1)), 0, 0)
    assert shown_after(duel, 1) == (card("flame 2"), card("tide"))
