"""Side goals in words and rows, for the briefing, the battle and the debrief."""

from collections.abc import Mapping

from game import ui
from game.render.effects import icon
from game.render.palette import Colour
from game.rules.ground.battle import Battle, GoalStanding
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.rewards import gear_names, reward_of, takers
from game.rules.ground.scenario import Scenario, SideGoal
from game.rules.ground.side_goals import goals_of
from game.scenes.ground import wording
from game.ui.theme import ACCENT, BAD, BRIGHT, FAINT, GOOD, HEADING, QUIET
from game.words import tr, tr_later

_RULES = {
    "win": tr_later("Win the battle in time."),
    "use": tr_later("Stand beside what bears a star, and use it before the enemy does or a blast breaks it."),
    "destroy": tr_later("Break what bears a star."),
    "protect": tr_later("What bears a star must still stand at the end."),
    "slay": tr_later("Kill or capture whoever bears a star. Those who flee do not count."),
    "topple": tr_later("Enemies must die of a fall, of drowning, or of being pushed into something."),
    "reach": tr_later("End a move on the starred cells."),
}


def reward(catalogue: Catalogue, goal: SideGoal, owners: Mapping[str, str] | None = None) -> str:
    """With the `owners` of its gear, once it has been shared out."""
    prize, names = goal.reward, gear_names(catalogue)
    parts = [tr("+{points} XP", points=prize.experience)] * bool(prize.experience)
    parts += [tr("{gold} gold", gold=prize.gold)] * bool(prize.gold)
    for name in prize.gear:
        gear = tr(names[name])
        parts.append(tr("{gear} for {name}", gear=gear, name=owners[name]) if owners else gear)
    return ", ".join(parts)


def task(goal: SideGoal) -> str:
    """With its deadline."""
    words = tr(goal.text)
    return tr("{task} by round {round}", task=words, round=goal.by_round) if goal.by_round else words


def in_words(battle: Battle, side: int) -> str:
    lines = (f"{task(goal)}: {reward(battle.catalogue, goal)}" for goal, _ in goals_of(battle, side))
    listed = "\n".join(lines)
    return listed and f"{tr('Side goals')}\n{listed}"


def offers(catalogue: Catalogue, scenario: Scenario, side: int) -> list[ui.Node]:
    """Before the battle."""
    goals = (goal for goal in scenario.side_goals if goal.side == side)
    return [_entry(task(goal), BRIGHT, reward(catalogue, goal), ACCENT) for goal in goals]


def progress_rows(battle: Battle, side: int) -> list[ui.Node]:
    """During it."""

    def row(number: int, goal: SideGoal, so_far: GoalStanding) -> ui.Node:
        state, colour = _state(battle, goal, so_far)
        words = ui.Text(task(goal), 13, FAINT if so_far.verdict == "lost" else None)
        pay = tr("With a victory: {reward}.", reward=reward(battle.catalogue, goal))
        line = ui.Row(
            ui.Image(icon("side_goal"), 15, 15), words.grow(), ui.Bold(state, 13, colour), gap=5, y=ui.CENTRE
        )
        return line.tip(
            f"side goal {number}",
            ui.Tip(task(goal), (tr(_RULES[goal.task]), pay), wording.topic("Side goals")),
        )

    return [row(number, *entry) for number, entry in enumerate(goals_of(battle, side))]


def results(battle: Battle, side: int) -> list[ui.Node]:
    """After it."""
    won = bool(battle.outcome and battle.outcome.winner == side)
    owners = {gear: wording.name(unit) for gear, unit in takers(battle, side)}
    rows = []
    for goal, so_far in goals_of(battle, side):
        if so_far.verdict == "met" and won:
            rows.append(_entry(task(goal), BRIGHT, reward(battle.catalogue, goal, owners), GOOD))
        else:
            why = tr("Done, but it takes a victory") if so_far.verdict == "met" else tr("Missed")
            rows.append(_entry(task(goal), QUIET, why, BAD))
    return rows


def results_panel(battle: Battle, side: int) -> ui.Child:
    """In a run of quick battles, where gold buys points."""
    rate = tr("Every {gold} gold adds a point for hiring", gold=battle.catalogue.tuning.growth.gold_per_point)
    rows, note = results(battle, side), rate if reward_of(battle, side).gold else ""
    return bool(rows) and ui.Panel(ui.Row(*rows, even=True), title=tr("Side goals"), note=note, inset=(16, 5))


def _entry(words: str, colour: Colour, note: str, note_colour: Colour) -> ui.Node:
    lines = ui.Column(ui.Text(words, 14, colour), ui.Text(note, 12, note_colour), gap=0)
    return ui.Row(ui.Image(icon("side_goal"), 22, 22), lines.grow(), gap=8, y=ui.CENTRE)


def _state(battle: Battle, goal: SideGoal, so_far: GoalStanding) -> tuple[str, Colour]:
    if so_far.verdict != "open":
        return (tr("Done"), GOOD) if so_far.verdict == "met" else (tr("Missed"), BAD)
    if goal.by_round == battle.round:
        return tr("Now!"), ACCENT
    return ("" if goal.task == "win" else f"{so_far.done}/{goal.count}"), HEADING
