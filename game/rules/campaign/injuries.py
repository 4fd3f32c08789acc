"""What it costs an essential hero to be carried off the field."""

from msgspec.structs import replace

from game.rules.campaign.company import Member

WOUNDS_PERCENT, INJURY_PERCENT = 75, 40
"""Of their hit points: all that they lack, and the part of that which neither gold nor time mends."""
VICTORIES_TO_MEND = 2


def battered(member: Member, whole: int) -> Member:
    return replace(member, wounds=max(member.wounds, whole * WOUNDS_PERCENT // 100))


def injured(member: Member, whole: int) -> Member:
    return replace(member, wounds=whole * WOUNDS_PERCENT // 100, injury=whole * INJURY_PERCENT // 100)


def recovering(member: Member, whole: int) -> Member:
    """After a victory ashore, whether or not they were there. What it eases can then be healed."""
    eased = -(-whole * INJURY_PERCENT // (100 * VICTORIES_TO_MEND))
    return replace(member, injury=max(0, member.injury - eased))
