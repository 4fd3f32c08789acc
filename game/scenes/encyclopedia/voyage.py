"""The book of the Voyage: its relics and its captains."""

from game.content.duel import catalogue as duel
from game.content.fleet import catalogue as fleet
from game.content.ground import catalogue as ground
from game.content.sea import catalogue as sea
from game.content.voyage.catalogue import load_catalogue, with_voyage_data
from game.faults import BadFile
from game.render.effects import icon
from game.render.vessels import bust
from game.rules.campaign.cues import Reward, possible
from game.rules.campaign.script import PLAYER, Script
from game.rules.campaign.story import Story
from game.rules.campaign.voyage import Captain, Relic
from game.rules.fleet.register import register_of
from game.scenes.campaign.condition_wording import clauses
from game.scenes.campaign.consequences import Wording
from game.scenes.encyclopedia.article import Article, Book, picture, topics
from game.words import tr


def book() -> Book:
    """Empty if a mod has taken away something that the Voyage needs. Its setup screen says what."""
    try:
        script = with_voyage_data(Script(title="", chapters={}), load_catalogue())
    except BadFile:
        return {}
    story = Story(
        script=script,
        factions=1,
        ground_data=ground.load_catalogue(),
        sea_data=sea.load_catalogue(),
        armoury=duel.load_catalogue(),
    )
    wording = Wording(story, register_of(fleet.load_catalogue(), sealed=True))
    relics = [_relic(story, wording, *entry) for entry in script.relics.items()]
    return {
        tr("Relics"): sorted(relics, key=lambda one: one.title),
        tr("Captains"): [_captain(story, wording, *entry) for entry in script.captains.items()],
    }


def _relic(story: Story, wording: Wording, name: str, relic: Relic) -> Article:
    if not relic.weight:
        byline = tr("Never found by chance")
    elif tests := clauses(story, relic.conditions):
        byline = tr("Found only if {conditions}", conditions=tests)
    else:
        byline = tr("Relic")
    return Article(
        f"voyage/{name}",
        tr(relic.name),
        picture(icon, relic.picture or name),
        [" ".join(wording.relic(relic)), tr(relic.text)],
        byline,
        links=topics("ground", *relic.pack),
    )


def _captain(story: Story, wording: Wording, name: str, captain: Captain) -> Article:
    tests = clauses(story, captain.conditions)
    brought = wording.effects([Reward(captain=name), *captain.then])
    relics = [relic for one in possible(captain.then) if isinstance(one, Reward) for relic in one.relics]
    return Article(
        f"voyage/captain {name}",
        tr(captain.name),
        picture(bust, captain.portrait, PLAYER),
        [tr(captain.text), *(" ".join([f"{one}.", *one.about]) for one in brought)],
        tr("Only if {conditions}.", conditions=tests) if tests else tr("Captain"),
        links=topics("voyage", *relics) + topics("duel", captain.order and f"order {captain.order}"),
    )
