"""Each way in which a campaign from a file can be impossible, beside the last value that is possible."""

import pytest

from game.rules.campaign import theatre
from game.rules.campaign.commands import Lift
from game.rules.campaign.war import Page
from game.rules.core.contract import Outcome
from tests.campaign import saga
from tests.campaign.saga import Saga
from tests.flaws import assert_flaw

CHAPTER, MARA, TERNS = "progress.story.script.chapters.one", "companies.1.party.0", "companies.1.fleet.2"
OVER = {"progress.outcome": Outcome(2, "setbacks", 1)}


@pytest.fixture(scope="module")
def states(tmp_path_factory):
    """The tests alter only copies."""
    path = saga.write(tmp_path_factory.mktemp("saga"))
    afloat, ashore, aloft = Saga(path), Saga(path), Saga(path)
    ashore.storm(), aloft.give(Lift())
    return {"afloat": afloat.state, "ashore": ashore.state, "aloft": aloft.state}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"progress.story.factions": 1}, "1 factions"),
        ({"progress.story.factions": 4}, None),
        ({"progress.story.factions": 5}, "5 factions"),
        ({f"{CHAPTER}.closing": ("lost",)}, '"lost" without having it'),
        ({f"{CHAPTER}.next": "lost"}, '"lost" without having it'),
        ({f"{CHAPTER}.chart": "lost"}, '"lost" without having it'),
        ({"progress.story.script.battles.sky.map": "lost"}, '"lost" without having it'),
        ({"progress.difficulty": "brutal"}, '"brutal" is not in the story'),
        ({"progress.sequel": "two"}, "a chapter that is not in the story"),
        ({"progress.won": ("fort", "sky")}, None),
        ({"progress.won": ("lost",)}, "a battle that is not in the story"),
        ({"companies": {}}, "names a side"),
        ({"progress.orbit.holder": 3}, "names a side"),
        ({"progress.pages": (Page(kind="talk", side=3),)}, "names a side"),
        ({"progress.stage": "opening"}, "nothing to play"),
        ({"world.outcome": Outcome(1, "gold", 1)}, "nothing to play"),
        ({"world": None}, "nothing to play"),
        ({"world": None} | OVER, None),
        ({"world": None, "progress.camp": True, "progress.queue": ("fort",)}, None),
        ({"world": None, "progress.pages": (Page(kind="talk", side=0),)}, None),
        ({"world.round": 0}, "round 0 of 30"),
        ({"companies.1.gold": -1}, "has debts"),
        ({"companies.1.faction": "pirates"}, "no faction"),
        ({f"{MARA}.character.kind": "raider"}, "class or gear"),
        ({f"{MARA}.character.weapon": "oar"}, "class or gear"),
        ({f"{MARA}.character.armour": "fur"}, "class or gear"),
        ({f"{MARA}.character.level": 0}, "at level 0"),
        ({f"{MARA}.wounds": -1}, "-1 wounds"),
        ({f"{MARA}.wounds": 9, "progress.story.ground_data.heroes.knight.hp": 10}, None),
        ({f"{MARA}.wounds": 10, "progress.story.ground_data.heroes.knight.hp": 10}, "10 wounds"),
        ({f"{TERNS}.model": "ark"}, '"ark"'),
        ({f"{TERNS}.craft": 0}, '0 of "tern"'),
        ({f"{TERNS}.craft": 12, f"{TERNS}.hull": 1}, None),
        ({f"{TERNS}.craft": 13}, '13 of "tern"'),
        ({f"{TERNS}.hull": 0}, "0% of a hull"),
        ({f"{TERNS}.hull": 101}, "101% of a hull"),
    ],
)
def test_an_impossible_story_or_company_is_a_flaw(states, changes, words):
    assert_flaw(theatre, states["afloat"], changes, words)


@pytest.mark.parametrize(
    ("where", "changes", "words"),
    [
        ("ashore", {"fight": None}, "a battle without terms"),
        ("ashore", {"field": None}, "terms without one battle"),
        ("ashore", {"field.round": 0}, "round 0"),
        ("aloft", {"board.round": 0}, "round 0"),
        ("ashore", {"fight.battle": "lost"}, "not in the story"),
        ("ashore", {"fight.sides": (2, 1)}, "not between its sides"),
        ("ashore", {"fight.sides": (1, 3)}, "not between its sides"),
        ("ashore", {"fight.party": (0, 2)}, "not in the party"),
        ("ashore", {"fight.settled": True}, "not reckoned up"),
        ("ashore", {"fight.settled": True, "fight.party": (0, 2)} | OVER, None),
        ("ashore", {"field.outcome": Outcome(1, "rout", 1)}, "not reckoned up"),
        ("ashore", {"world": None}, "reached from no chart"),
        ("aloft", {"world": None}, "reached from no chart"),
        ("ashore", {"world": None, "fight.cause": "story"}, None),
    ],
)
def test_an_impossible_nested_battle_is_a_flaw(states, where, changes, words):
    assert_flaw(theatre, states[where], changes, words)
