"""What it is worth to a ship to stand in each square, for the goals there and those that it brings near."""

from math import ceil

from game.ai.fleet.survey import Piece, Survey
from game.rules.fleet.goals import goal_points
from game.rules.fleet.scenario import Goal
from game.rules.fleet.score import centre_points

_KEPT = 2.2
"""The rounds for which a relay is hoped to stay taken."""
_DEFENCE = 0.5
"""The chance that an enemy ship takes a goal that it can reach."""
_NEXT_TURN = 0.55
"""What a goal keeps of its worth for each turn that it takes to get there."""
_SECOND = 0.25
"""What it is worth to a ship when a friend is nearer, or already there."""
_CENTRE = 0.5
"""The centre's points decide only a battle that lasts to its round limit."""


def goal_worths(survey: Survey, ship: Piece) -> list[float]:
    """By the square's number."""
    lanes, worths = survey.lanes, [0.0] * len(survey.lanes.cells)
    stakes = _stakes(survey)
    posts = {square for squares, _ in stakes for square in squares}
    others = [one for one in survey.friends if one.ship and one is not ship]
    moves = ship.listing.rules.moves / (1 + ship.listing.rules.ponderous)
    for squares, worth in stakes:
        square = min(squares, key=lanes.distances[ship.square].__getitem__)
        if ship.listing.rules.slots and survey.terrain[square] == "asteroids":
            continue
        distances = lanes.distances[square]
        turns = ceil(distances[ship.square] / moves)
        manned = any(one.square in squares for one in others)
        rivals = (one for one in others if one.square not in posts)
        nearer = any(
            ceil(distances[one.square] / one.listing.rules.moves) + (not one.waiting) < turns
            for one in rivals
        )
        worth *= survey.profile.ambition * (_SECOND if manned else 1)
        for at, course in enumerate(lanes.courses[square]):
            if at in squares:
                there = worth
            else:
                there = (
                    worth
                    * (_SECOND if nearer else 1)
                    * _NEXT_TURN ** ceil(distances[at] / moves)
                    * (1 - course / 40)
                )
            if there > worths[at]:
                worths[at] = there
    return worths


def _stakes(survey: Survey) -> list[tuple[list[int], float]]:
    """The squares of each goal, and the points that turn on having a ship there as this round ends."""
    view, numbers = survey.view, survey.lanes.numbers
    if centre := view.battle.scenario.centre():
        last = view.battle.round == view.battle.scenario.round_limit
        return [([numbers[cell] for cell in centre], centre_points(view) * (1 if last else _CENTRE))]
    goals = (goal for goal in view.battle.goals if not goal.delivered)
    return [([numbers[goal.cell]], goal_points(view, goal) * _swing(survey, goal)) for goal in goals]


def _swing(survey: Survey, goal: Goal) -> float:
    """In rounds' worth of its points."""
    distances, ours = survey.lanes.distances[survey.lanes.numbers[goal.cell]], goal.side == survey.view.side
    ships = [one for one in survey.enemies if one.ship]
    there = any(not distances[one.square] for one in ships)
    threat = (
        1 if there else _DEFENCE * any(one.waiting and distances[one.square] <= one.moves for one in ships)
    )
    if goal.kind == "station":
        return 1
    if goal.kind == "convoy":
        return (_NEXT_TURN if there else 1 + _NEXT_TURN) if ours else max(threat, _SECOND)
    if ours:
        return 2 * _KEPT * threat
    if goal.side:
        return 2 * _KEPT * (_SECOND if there else 1)
    return _KEPT
