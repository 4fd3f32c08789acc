from game.rules.duel.bout import Round
from game.rules.duel.tricks import AfterLoss, ChangeLevel, Gain, ScorePoints, Trick
from game.scenes.duel import trick_wording, wording
from game.scenes.duel.dossier import reminders
from tests.duel.tables import duel_of, played, ship


def test_only_points_that_need_no_win_are_marked_as_such():
    def face(when, effect):
        return trick_wording.on_the_face(Trick(when=when, tests=(AfterLoss(),), then=(effect,)))

    assert face("always", ScorePoints(2)) == "After a loss, win or lose"
    assert face("won", ScorePoints(2)) == "If won after a loss"
    assert face("always", ChangeLevel("level", 2)) == "After a loss"


def test_a_round_in_which_both_score_names_the_losers_trick():
    duel = duel_of(ship(1, "flame"), ship(2, "gale"))
    decided = Round(1, 0, 0, 1, "colour", 4, gains=(Gain(), Gain(points=2)))
    assert wording.score(duel, decided) == "Captain 1 +1, Captain 2 +2 by trick"
    assert wording.tally([decided, decided], 2, 1) == "4–2"


def test_the_side_that_is_ahead_on_damage_is_told_so_only_while_points_are_even():
    duel = duel_of(ship(1, "flame, gale, tide", power=7), ship(2, "gale, flame, tide"))
    assert reminders(played(duel, 0, 0), 1) == []
    even = played(duel, 0, 0, 1, 1)
    assert (reminders(even, 1), reminders(even, 2)) == (["Even in points, 2 ahead on damage"], [])
