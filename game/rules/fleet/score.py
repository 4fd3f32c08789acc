"""The score so far, which decides a battle at the winning score or the round limit."""

from collections.abc import Mapping

from msgspec import Struct

from game.rules.fleet.battle import View
from game.rules.fleet.goals import sole_side
from game.rules.fleet.scenario import Scenario, opponent

ON_SCORE = "score"
"""The reason of an outcome in which a side has reached the winning score."""


class Score(Struct, frozen=True):
    destroyed: int
    """The price of the enemy's craft that were destroyed or withdrawn."""
    centre: int
    goals: int = 0

    @property
    def total(self) -> int:
        return self.destroyed + self.centre + self.goals


def score(view: View, side: int) -> Score:
    """Both sides' scores are public."""
    lost = view.battle.losses.get(opponent(side), {})
    destroyed = sum(view.register.models[model].price * craft for model, craft in lost.items())
    centre = view.battle.centre_rounds.get(side, 0) * centre_points(view)
    return Score(destroyed, centre, view.battle.goal_points.get(side, 0))


def winning_score(view: View) -> int | None:
    return score_to_win(view.battle.scenario)


def winner_on_score(view: View, totals: Mapping[int, int]) -> int | None:
    """The side that wins if a round ends with these totals."""
    leader, needed = max(totals, key=totals.__getitem__), winning_score(view)
    return (
        leader if needed and totals[leader] >= needed and totals[leader] > totals[opponent(leader)] else None
    )


def score_to_win(scenario: Scenario) -> int | None:
    return max(1, scenario.credits * scenario.winning_percent // 100) if scenario.winning_percent else None


def centre_points(view: View) -> int:
    return view.battle.scenario.credits * view.register.tuning.centre_percent // 100


def centre_holder(view: View) -> int | None:
    """The side that would score if the round ended now."""
    return sole_side(view, view.battle.scenario.centre())
