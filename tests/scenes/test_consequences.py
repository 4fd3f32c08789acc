"""What the screens say of effects and conditions is what the rules do."""

from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from game.ai.policy import decided
from game.rules.campaign import cues
from game.rules.campaign.commands import OnField
from game.rules.campaign.conditions import Tally
from game.rules.campaign.events import RelicActed, Rewarded
from game.rules.campaign.voyage import RelicTrigger
from game.rules.ground.commands import Concede, Ready
from game.scenes.campaign import consequences, wording
from game.scenes.campaign.condition_wording import why_closed
from game.scenes.campaign.odds import odds_of
from game.scenes.campaign.relic_credit import credited
from game.scenes.campaign.takings import takings_of
from game.ui.theme import BAD
from tests.campaign.crossing import Crossing


@pytest.fixture
def game():
    return Crossing()


def answer(*then, **keys):
    return msgspec.convert({"text": "", "then": then, **keys}, cues.Answer)


def told(game, *then, **keys):
    return [str(one) for one in consequences.of_answer(game.view, answer(*then, **keys))]


def test_gold_is_told_as_it_will_be_paid_or_taken(game):
    game.happen(cues.Advantage(what="loot", by=50))
    assert told(game, {"do": "reward", "gold": 30}) == ["+45 gold"]
    assert told(game, {"do": "toll", "gold": 500}, price=30) == ["−70 gold"]
    game.happen(cues.Reward(gold=30))
    assert game.view.gold == 145


def test_the_prize_of_a_battle_is_told_as_it_will_be_paid(game, monkeypatch):
    game.happen(cues.Advantage(what="loot", by=50))
    battles = game.view.progress.script.battles
    monkeypatch.setitem(battles, "fort", replace(battles["fort"], reward=(cues.Reward(gold=100),)))
    [battle] = consequences.of_effects(game.view, [cues.Battle(battle="fort")])
    assert battle.about[-1] == "If you win: +150 gold"


def test_a_full_hold_names_the_card_that_would_go(game):
    cards = game.view.progress.story.armoury.cards
    *spare, new = [one for one in cards if one not in game.company.ship.cards][:4]
    game.happen(cues.Reward(cards=tuple(spare)))
    before, said = game.company.ship.cards, told(game, {"do": "reward", "cards": [new]})
    game.happen(cues.Reward(cards=(new,)))
    (lost,) = set(before) - set(game.company.ship.cards)
    assert said == [cards[new].name, f"The hold is full: you lose {cards[lost].name}"]


def test_a_draw_gives_the_odds_of_its_open_lots_and_joins_those_that_come_to_the_same(game):
    lots = [
        {"weight": 2, "then": [{"do": "toll", "hull": 3}]},
        {"then": [{"do": "set", "name": "luck"}, {"do": "toll", "hull": 3}]},
        {"then": [{"do": "say", "lines": [["", "Calm."]]}]},
        {"weight": 9, "if": [{"is": "relic", "relic": "gun"}], "then": [{"do": "reward", "gold": 9}]},
    ]
    assert told(game, {"do": "draw", "lots": lots}) == ["75%: −3 hull", "25%: nothing"]


def test_days_warn_of_the_pursuit_only_once_the_lead_is_overdrawn(game):
    day = {"do": "toll", "days": 1}
    assert told(game, day) == ["−1 day of lead"]
    assert told(game, day, day)[-1] == "The pursuit catches you"
    assert "The pursuit catches you" not in told(game, day, day, {"do": "reward", "days": 1})


def test_a_branch_is_told_as_it_will_fall_and_its_variable_is_neither_named_nor_set(game):
    test = [{"is": "variable", "name": "debt"}]
    branch = {"do": "if", "if": test, "then": [{"do": "toll", "gold": 5}], "else": [{"do": "camp"}]}
    assert told(game, branch) == ["You may hire and refit"]
    assert told(game, {"do": "add", "name": "debt"}, branch) == ["−5 gold"]
    assert not game.state.progress.variables
    assert "debt" not in why_closed(game.view, answer(**{"if": test})) != ""


@pytest.mark.parametrize(
    ("condition", "reason"),
    [
        ({"is": "hero", "who": "alchemist"}, "Only if you have an Alchemist."),
        ({"is": "hero", "who": "Finn", "not": True}, "Only if Finn is not with you."),
        ({"is": "count", "of": "gold", "least": 60, "not": True}, "Only if you have at most 59 gold."),
        ({"is": "count", "of": "lead", "most": 0}, "Only if you have no days of lead."),
        ({"is": "count", "of": "heroes", "most": 2}, ""),
    ],
)
def test_a_closed_answer_says_what_it_needs(game, condition, reason):
    assert why_closed(game.view, answer(**{"if": [condition]})) == reason


def test_a_locked_answer_names_its_feat(game):
    name, feat = next(iter(game.view.progress.script.feats.items()))
    reason = why_closed(game.view, answer(**{"if": [{"is": "feat", "feat": name}]}))
    assert feat.name in reason and feat.text in reason


def test_a_relic_tells_its_advantages_triggers_and_traits(game):
    assert consequences.of_relic(game.view, "gun") == ["+2 salvos in every landing."]
    assert consequences.of_relic(game.view, "log") == [
        "At every stop, if you have made at least 2 stops: +5 gold."
    ]
    assert "+30" in consequences.of_relic(game.view, "mail")[0]


def test_every_advantage_tally_and_relic_has_words_of_its_own(game):
    view = game.view
    edges = {consequences.of_advantage(view, cues.Advantage(what=one)) for one in get_args(cues.Edge)}
    assert len(edges) == len(get_args(cues.Edge))
    asked = (answer(**{"if": [{"is": "count", "of": one, "least": 999}]}) for one in get_args(Tally))
    assert len({why_closed(view, one) for one in asked}) == len(get_args(Tally))
    assert all(consequences.of_relic(view, one) for one in view.progress.script.relics)


def test_a_relic_that_gives_itself_is_told_once(game):
    story = game.view.progress.story
    loop = replace(story.script.relics["gun"], then=(cues.Reward(relics=("gun",)),))
    story = replace(story, script=replace(story.script, relics={"gun": loop}))
    assert consequences.Wording(story, game.view.register).relic(loop) == ["Gun."]


def debrief(game):
    events = game.match.events(1, len(game.match.steps) - 1)
    return [one.words for one in takings_of(game.view, game.view.page.result, events)]


def test_a_lost_landing_is_told_as_a_day_and_no_setback(game):
    game.call_at("landing")
    assert "a day" in wording.stakes(game.view)
    game.give(OnField(Ready()))
    game.match.give(OnField(Concede()))
    assert debrief(game) == ["Nothing is won, but the voyage goes on.", "−1 day of lead"]


def test_a_relic_won_in_battle_is_told_with_its_curse(game, monkeypatch):
    game.call_at("landing")
    game.give(OnField(Ready()))
    game.match.give(OnField(Concede()))
    view = game.view
    curse = RelicTrigger(when="sail", then=(cues.Toll(hull=2),))
    relics = view.progress.script.relics
    monkeypatch.setitem(relics, "gun", replace(relics["gun"], triggers=(curse,)))
    takings = takings_of(view, view.page.result, [Rewarded(0, (), {}, besides=cues.Reward(relics=("gun",)))])
    assert ("At every stop: −2 hull.", BAD) in [(one.words, one.colour) for one in takings]


def test_each_relic_is_told_with_what_it_did_and_the_rest_is_left(game, monkeypatch):
    relics = game.view.progress.script.relics
    for name, then in (("gun", cues.Reward(days=1)), ("mail", cues.Reward(gold=5))):
        triggers = (RelicTrigger(when="sail", then=(then,)),)
        monkeypatch.setitem(relics, name, replace(relics[name], triggers=triggers))
    five, day, prize = (
        Rewarded(5, (), {}),
        Rewarded(0, (), {}, besides=cues.Reward(days=1)),
        Rewarded(40, (), {}),
    )
    events = [*map(RelicActed, ("mail", "gun", "log")), five, day, five, prize, five]
    lines, rest = credited(game.view, events)
    did = {"mail": "+5 gold", "gun": "+1 day of lead", "log": "+5 gold"}
    assert list(map(str, lines)) == [f"{relics[name].name}: {what}" for name, what in did.items()]
    assert rest == [prize, five]


def test_a_relics_gold_is_promised_as_it_will_be_paid(game):
    game.happen(cues.Advantage(what="loot", by=100))
    assert consequences.of_relic(game.view, "log")[0].endswith("+10 gold.")
    [offered] = consequences.of_effects(game.view, [cues.Reward(relics=("log",))])
    assert offered.about[0].endswith("+10 gold.")


def test_a_wager_reads_as_an_offer(game):
    lots = [{"weight": 3, "then": [{"do": "reward", "gold": 130}]}, {"then": [{"do": "toll", "hull": 2}]}]
    play = answer({"do": "draw", "lots": lots}, price=40)
    [told] = consequences.in_general(game.view, [cues.Choice(title="Dice", answers=(play, answer()))])
    assert told.words == "You may pay 40 gold (75%: +130 gold; 25%: −2 hull)"


@pytest.mark.parametrize("kind", ["duel", "landing"])
def test_an_answer_that_starts_a_battle_tells_the_foe_that_will_be_met(game, kind):
    game.happen(cues.Strengthen(forces=60))
    battle = next(one.battle for one in game.stops if one.kind == kind)
    [told] = consequences.of_effects(game.view, [cues.Battle(battle=battle)])
    game.call_at(kind)
    if bout := game.state.bout:
        assert f"hull {bout.scenario.defender.combatant.durability}," in told.about[0]
    else:
        assert f" {len(game.state.field.fighters(2))} enemies" in told.about[0]


def test_a_recruit_for_a_full_landing_party_and_a_weapon_say_what_they_displace(game):
    mage = {"do": "reward", "recruits": [{"kind": "mage"}]}
    assert told(game, mage) == ["Mage"]
    game.happen(cues.Reward(recruits=(cues.Recruit(kind="mage"),) * 5))
    assert "go ashore at a time" in told(game, mage)[1]
    [staff] = consequences.of_effects(game.view, [cues.Reward(gear=("rime_staff",))])
    assert "in place of" in staff.about[-1]


def test_a_named_source_is_not_credited_with_a_nameless_advantage(game):
    game.happen(cues.Advantage(what="power", by=3), cues.Advantage(what="power", name="Powder"))
    game.call_at("duel")
    [odds] = odds_of(game.view, game.view.fight)
    assert (odds.words, odds.about) == ("+4 power", ("Powder +1",))


def test_a_sinking_is_told_as_the_end(game):
    game.company.ship = replace(game.company.ship, durability=1, armour=0, cards=())
    game.call_at("duel")
    while not game.state.progress.pages:
        side = game.match.pending().side
        game.match.give(decided(game.match.advice(game.match.view(side), "normal")))
    assert debrief(game) == ["The duel cost 1 hull", "The ship was sunk."]


def test_the_boss_is_known_beforehand_for_a_battle_that_must_be_won(game):
    game.call_at("boss")
    assert wording.stakes(game.view) == "Lose this battle, and the voyage is over."
