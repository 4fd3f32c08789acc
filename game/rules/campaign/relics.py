"""What a company's relics do as a moment comes, and what they lend its heroes."""

from msgspec.structs import replace

from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.company import Company
from game.rules.campaign.cues import Effect
from game.rules.campaign.events import RelicActed
from game.rules.campaign.play import Play
from game.rules.campaign.story import Story
from game.rules.campaign.unfolding import in_name_of
from game.rules.campaign.voyage import Moment
from game.rules.ground.catalogue import Catalogue, Perk
from game.rules.ground.character import Character

_LENT = "relic "
"""No data file can give a perk such an id."""


def relics_act(play: Play, moment: Moment, side: int) -> list[Effect]:
    """Says which of them do. What they bring about is left to the caller."""
    now, effects = Circumstances.of(play.state, side), list[Effect]()
    for name in now.company.relics:
        relic = play.progress.script.relics[name]
        for trigger in relic.triggers:
            if trigger.when == moment and now.meet(trigger.conditions):
                play.tell(RelicActed(name), side)
                effects += in_name_of(relic, trigger.then)
    return effects


def lend_relics(story: Story, company: Company, heroes: list[Character]) -> tuple[Catalogue, list[Character]]:
    """For one battle, each relic that has traits or a pack is a perk of every hero."""
    data, relics = story.ground_data, {name: story.script.relics[name] for name in company.relics}
    perks = {
        _LENT + name: Perk(name=one.name, text=one.text, traits=one.traits, pack=one.pack)
        for name, one in relics.items()
        if one.traits or one.pack
    }
    if not perks:
        return data, heroes
    return replace(data, perks=data.perks | perks), [
        replace(one, perks=(*one.perks, *perks)) for one in heroes
    ]


def without_relics(hero: Character) -> Character:
    return replace(hero, perks=tuple(one for one in hero.perks if not one.startswith(_LENT)))
