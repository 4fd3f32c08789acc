"""The Voyage's stock relics and events, each tried on a tiny sea."""

from functools import cache

from msgspec.structs import replace

from game.content.voyage.catalogue import load_catalogue
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.commands import Choose
from game.rules.campaign.cues import Answer, Choice, Draw, Reward, Say, Toll, possible
from game.rules.campaign.effects import bring_about
from game.rules.campaign.flaws import flaws
from game.rules.campaign.play import Play
from game.rules.campaign.relics import lend_relics, relics_act
from game.rules.campaign.theatre import apply
from game.rules.campaign.war import Orbit
from game.rules.core.dice import Dice
from tests.campaign.crossing import Crossing


@cache
def _worn():
    game = Crossing()
    game.happen(Toll(wounds=50, hull=12))
    return game.state


def battered(gold=100, lead=1, relics=()):
    """A state in which there is something to mend, and orbit is held."""
    state = _worn()
    passage = replace(state.progress.passage, lead=lead)
    return replace(
        state,
        progress=replace(state.progress, passage=passage, orbit=Orbit(1), variables={}),
        companies={1: replace(state.companies[1], gold=gold, relics=relics)},
        dice=Dice.seeded(1),
    )


def fortunes(state):
    """All that an effect might change, but for the list of relics."""
    company, progress = state.companies[1], state.progress
    _, heroes = lend_relics(progress.story, company, [member.character for member in company.party])
    choices = [page for page in progress.pages if page.choice]
    return replace(company, relics=()), heroes, progress.passage, progress.queue, choices


def changes(state, effects):
    before = fortunes(state)
    bring_about(Play(state), None, effects, 1)
    return fortunes(state) != before


def test_every_relic_changes_something_as_it_comes_aboard_or_at_each_of_its_moments():
    for name, relic in load_catalogue().relics.items():
        assert changes(battered(), [Reward(relics=(name,))]) == bool(relic.then or relic.traits or relic.pack)
        for trigger in relic.triggers:
            states = battered(200, 0, (name,)), battered(0, 3, (name,))
            state = next(one for one in states if Circumstances.of(one, 1).meet(trigger.conditions))
            assert changes(state, relics_act(Play(state), trigger.when, 1)), (name, trigger.when)


def outcomes(answer):
    """Its effects, once for each lot that it may draw."""
    draws = [one for one in answer.then if isinstance(one, Draw)]
    certain = tuple(one for one in answer.then if not isinstance(one, Draw))
    return [(*certain, *lot.then) for draw in draws for lot in draw.lots] or [certain]


def answers():
    return [answer for event in load_catalogue().events.values() for answer in event.answers]


def test_every_answer_of_every_event_can_be_given_without_a_flaw_whatever_is_drawn():
    for answer in answers():
        for effects in outcomes(answer):
            state, opened = battered(answer.price), Answer(text="", price=answer.price, then=effects)
            bring_about(Play(state), None, [Choice(title="", answers=(opened,))], 1)
            before = fortunes(state)[:-1]
            apply(state, Choose(0))
            assert list(flaws(state)) == [], answer.text
            assert fortunes(state)[:-1] != before or state.progress.pages, answer.text


def test_every_lot_of_an_event_says_what_happened():
    draws = [one for answer in answers() for one in possible(answer.then) if isinstance(one, Draw)]
    assert draws and all(isinstance(lot.then[0], Say) for draw in draws for lot in draw.lots)


def test_no_duel_that_an_event_opens_has_to_be_won():
    assert all(plan.optional for plan in load_catalogue().duels.values())
