"""Tricks, orders and habits in words, written from their data."""

from collections.abc import Iterable, Sequence

from game.rules.duel import tricks
from game.rules.duel.catalogue import Habit, Order
from game.rules.duel.tricks import Trick, TrickEffect, TrickTest
from game.scenes.duel.colour_names import colour_name
from game.ui.controls import Tip
from game.words import tr, tr_later, tr_n

_ROUNDS = (tr_later("in round 1"), tr_later("in round 2"), tr_later("in round 3"))
_WHEN = {"won": tr_later("If won {conditions}"), "lost": tr_later("If lost {conditions}")}
_WHEN_ALONE = {"always": tr_later("Always"), "won": tr_later("If won"), "lost": tr_later("If lost")}
_LEADS = {
    "leftmost": tr_later("Leads from the left."),
    "highest": tr_later("Leads its highest."),
    "lowest": tr_later("Leads its lowest."),
}
_ANSWERS = {
    "leftmost": tr_later("Answers from the left."),
    "highest": tr_later("Answers with its highest."),
    "lowest": tr_later("Answers with its lowest."),
    "winning": tr_later("Beats you if it can."),
}


def occasion(trick: Trick) -> str:
    conditions = ", ".join(map(_test, trick.tests))
    if not conditions:
        return tr(_WHEN_ALONE[trick.when])
    if trick.when == "always":
        return conditions[:1].upper() + conditions[1:]
    return tr(_WHEN[trick.when], conditions=conditions)


def on_the_face(trick: Trick) -> str:
    """The occasion, with a warning of points that need no win."""
    if trick.tests and _scores_if_beaten(trick):
        return tr("{occasion}, win or lose", occasion=occasion(trick))
    return occasion(trick)


def effects(trick: Trick) -> str:
    return ", ".join(map(_effect, trick.then))


def line(trick: Trick) -> str:
    if trick.when == "always" and not trick.tests:
        return effects(trick)
    return tr("{occasion}: {effects}", occasion=occasion(trick), effects=effects(trick))


def lines(all_of: Iterable[Trick]) -> str:
    return "; ".join(map(line, all_of))


def explained(all_of: Sequence[Trick]) -> list[str]:
    """With what a card's face has no room to say."""
    return [*map(line, all_of), *_notes(all_of)]


def _notes(all_of: Sequence[Trick]) -> list[str]:
    parts = (part for trick in all_of for part in (*trick.tests, *trick.then))
    notes = [*map(_note, parts)]
    notes += [tr("The points count even if the card is beaten.")] * any(map(_scores_if_beaten, all_of))
    return list(dict.fromkeys(filter(None, notes)))


def _note(part: TrickTest | TrickEffect) -> str:
    match part:
        case tricks.AfterColour():
            return tr("That is the colour of its own side's card in the round before.")
        case tricks.AfterWin() | tricks.AfterLoss():
            return tr("That is its own side's result in the round before.")
        case tricks.ChangeLevel("next_level"):
            return tr("The levels go to the next card that its side plays.")
        case tricks.DealDamage():
            return tr("That is extra damage, which armour does not soften.")
        case tricks.BlockDamage():
            return tr("Its ship takes that much less damage.")
    return ""


def _scores_if_beaten(trick: Trick) -> bool:
    return trick.when == "always" and any(isinstance(effect, tricks.ScorePoints) for effect in trick.then)


def habit_line(habit: Habit) -> str:
    return f"{tr(_LEADS[habit.leads])} {tr(_ANSWERS[habit.answers])}"


def rule_line(habit: Habit) -> str:
    return tr("Every card · {tricks}", tricks=lines(habit.tricks)) if habit.tricks else ""


def order_tip(order: Order) -> Tip:
    how = tr("Once a duel, with a card. If it has not been given by then, it goes with the last card.")
    return Tip(tr(order.name), (*explained(order.tricks), how))


def habit_tip(habit: Habit) -> Tip:
    how = tr(
        "It always keeps to this. Highest and lowest go by the level in the corner, and ties by the left."
    )
    answer = tr("It answers with its lowest card that wins, or else its lowest.") * (
        habit.answers == "winning"
    )
    words = habit_line(habit), answer, how, rule_line(habit), *_notes(habit.tricks)
    return Tip(tr(habit.name), tuple(filter(None, words)))


def _test(test: TrickTest) -> str:
    match test:
        case tricks.InRound(number):
            return tr(_ROUNDS[number - 1])
        case tricks.Leading():
            return tr("as a lead")
        case tricks.Answering():
            return tr("as an answer")
        case tricks.FaceDown():
            return tr("face down")
        case tricks.AfterWin():
            return tr("after a win")
        case tricks.AfterLoss():
            return tr("after a loss")
        case tricks.AfterColour(colour):
            return tr("after {colour}", colour=colour_name(colour))


def _effect(effect: TrickEffect) -> str:
    match effect:
        case tricks.ChangeLevel("level", by):
            return tr("Lv {change}", change=format(by, "+"))
        case tricks.ChangeLevel(_, by):
            return tr("next Lv {change}", change=format(by, "+"))
        case tricks.ScorePoints(points):
            return tr_n("+{n} point", "+{n} points", points)
        case tricks.DealDamage(amount, on):
            return tr("deals {n}", n=amount) if on == "other" else tr("takes {n}", n=amount)
        case tricks.BlockDamage(amount):
            return tr("blocks {n}", n=amount)
        case tricks.GiveLead(on):
            return tr("leads next") if on == "self" else tr("foe leads next")
