"""What a company's advantages add up to, and when they lapse."""

from game.rules.campaign.company import Company
from game.rules.campaign.cues import Advantage, Edge
from game.rules.campaign.story import Theatre

MOST_PERCENT = 75
"""Of anything that an advantage takes off."""

_USED_IN: dict[Theatre, tuple[Edge, ...]] = {
    "ground": ("salvos", "shells", "weaken"),
    "duel": ("card_levels", "power", "armour", "sabotage"),
    "fleet": ("command_points", "jamming"),
}


def edge(company: Company, what: Edge) -> int:
    return sum(one.by for one in company.advantages if one.what == what)


def less(amount: int, company: Company, what: Edge) -> int:
    """With the percent of that advantage taken off."""
    return amount * (100 - min(MOST_PERCENT, edge(company, what))) // 100


def more(amount: int, company: Company, what: Edge) -> int:
    return amount * max(0, 100 + edge(company, what)) // 100


def theatre_using(advantage: Advantage) -> Theatre | None:
    """None if it counts between battles."""
    return next((theatre for theatre, edges in _USED_IN.items() if advantage.what in edges), None)


def use_up(company: Company, theatre: Theatre) -> None:
    """As a battle ends. Those that count between battles last until any has been fought."""
    company.advantages = tuple(
        one
        for one in company.advantages
        if one.until != "battle" or theatre_using(one) not in (theatre, None)
    )


def leave_behind(company: Company) -> None:
    """As a chapter ends."""
    company.advantages = tuple(one for one in company.advantages if one.until != "chapter")


def hull_percent(company: Company) -> int:
    return 100 * (company.ship.durability - company.damage) // company.ship.durability
