"""Answering a choice."""

from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.effects import bring_about
from game.rules.campaign.events import Answered
from game.rules.campaign.play import Play
from game.rules.campaign.triggers import bring_to_pass
from game.rules.campaign.war import Decided, View
from game.rules.core.refusal import Refusal, refusal


def check_answer(view: View, number: int) -> Refusal | None:
    choice = view.page.choice if view.page else None
    if not choice or not 0 <= number < len(choice.answers):
        return refusal("no_such_answer")
    answer = choice.answers[number]
    if not Circumstances.seen_in(view).meet(answer.conditions):
        return refusal("answer_closed")
    return refusal("too_dear", price=answer.price, gold=view.gold) if answer.price > view.gold else None


def answer(play: Play, number: int) -> None:
    """What comes of it is read before any page that was waiting."""
    progress, fight = play.progress, play.state.fight
    page, *later = progress.pages
    assert page.choice
    chosen, progress.pages = page.choice.answers[number], ()
    decided = Decided(page.side, page.choice.title, chosen.text)
    progress.decisions += (decided,)
    play.earn(page.side, -chosen.price)
    play.tell(Answered(decided), page.side)
    if fight and page.in_battle and not fight.settled:
        bring_to_pass(play, fight, (*chosen.then, *page.waiting))
    else:
        bring_about(play, None, (*chosen.then, *page.waiting), page.side)
    progress.pages += tuple(later)
