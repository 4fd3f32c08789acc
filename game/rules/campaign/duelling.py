"""A duel that the story opens: the company's own ship against a rival. Those on a chart are the chart's."""

from msgspec.structs import replace

from game.rules.campaign.advantages import edge, less
from game.rules.campaign.company import Company
from game.rules.campaign.nesting import duel_state
from game.rules.campaign.play import Play
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.war import Bout, Fight, Progress
from game.rules.core.dice import Dice
from game.rules.duel import theatre as duel_rules
from game.rules.duel.cards import Card
from game.rules.duel.catalogue import Rival
from game.rules.duel.commands import Command
from game.rules.duel.quick import Entrant, Scenario, combatant_of, entrant_of, raised_card

_STOCK_PORTRAIT = "captain_1"


def own_entrant(progress: Progress, company: Company) -> Entrant:
    """As it would go into a duel now. Its cards are mended after each, and its hull is not."""
    armoury, ship, captain = (
        progress.story.armoury,
        company.ship,
        progress.script.captains.get(company.captain),
    )
    rival = Rival(
        name=captain.name if captain else progress.script.company.captain or ship.name,
        ship=ship.name,
        portrait=captain.portrait if captain else _STOCK_PORTRAIT,
        picture=ship.picture,
        durability=ship.durability,
        power=max(1, ship.power + edge(company, "power")),
        armour=max(0, ship.armour + edge(company, "armour")),
        cards=ship.cards,
        order=(captain.order or None) if captain else None,
    )
    cards = (raised_card(armoury, rival, kind) for kind in ship.cards)
    return Entrant(
        replace(combatant_of(armoury, rival, PLAYER), durability=ship.durability - company.damage),
        tuple(_raised(card, _levels_for(company, card)) for card in cards),
    )


def rival_of(progress: Progress, company: Company, battle: str) -> Rival:
    """A captain whom the player has chosen is not also met at sea: the next in the data stands in."""
    rivals, captain = progress.story.armoury.rivals, progress.script.captains.get(company.captain)
    rival = rivals[progress.plan(battle).rival]
    if not captain or captain.name != rival.name:
        return rival
    captains = [one for one in rivals.values() if one.wild == rival.wild]
    return captains[(captains.index(rival) + 1) % len(captains)]


def foe_entrant(progress: Progress, company: Company, battle: str, dice: Dice) -> Entrant:
    armoury, terms = progress.story.armoury, progress.terms_of(battle)
    rival = rival_of(progress, company, battle)
    usual = entrant_of(
        armoury, replace(rival, durability=max(1, rival.durability * terms.forces // 100)), FOE, dice
    )
    combatant = replace(
        usual.combatant,
        durability=max(
            1, min(usual.combatant.durability, less(usual.combatant.durability, company, "sabotage"))
        ),
        shown=tuple(_raised(card, terms.levels) for card in usual.combatant.shown),
    )
    return Entrant(combatant, tuple(_raised(card, terms.levels) for card in usual.aboard))


def open_duel(play: Play, fight: Fight) -> None:
    state, company = play.state, play.state.companies[fight.sides[0]]
    foe = foe_entrant(play.progress, company, fight.battle, state.dice)
    state.bout = Bout(Scenario(own_entrant(play.progress, company), foe))


def order_in_duel(play: Play, command: Command) -> None:
    inner = duel_state(play.state)
    seen = duel_rules.apply(inner, command)
    play.state.bout = Bout(inner.scenario, inner.hands, inner.duel)
    play.relay_duel(seen)


def break_off(company: Company, bout: Bout) -> None:
    assert bout.duel
    company.damage = min(company.ship.durability, company.ship.durability - bout.duel.durability(PLAYER))


def _levels_for(company: Company, card: Card) -> int:
    raising = (one for one in company.advantages if one.what == "card_levels")
    return sum(one.by for one in raising if one.cards in ("", card.type, card.colour))


def _raised(card: Card, levels: int) -> Card:
    levels = max(levels, 1 - card.level.total)
    return replace(card, level=replace(card.level, equipment=card.level.equipment + levels))
