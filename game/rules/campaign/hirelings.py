"""Renaming and dismissing those whom the story does not know by name."""

from msgspec.structs import replace

from game.rules.campaign.commands import Dismiss, Rename
from game.rules.campaign.company import Company, Member
from game.rules.campaign.port import in_port, swapped
from game.rules.campaign.script import Script
from game.rules.campaign.war import View
from game.rules.core.refusal import Refusal, refusal

LONGEST_NAME = 20


def check_hireling(view: View, command: Rename | Dismiss) -> Refusal | None:
    company, script = view.company, view.progress.script
    assert company
    if not 0 <= command.member < len(company.party):
        return refusal("no_such_member")
    member = company.party[command.member]
    if not is_hireling(script, member):
        return refusal("not_a_hireling")
    if isinstance(command, Dismiss):
        if len(company.party) == 1:
            return refusal("last_member")
        return None if in_port(view) else refusal("not_in_port")
    name = command.name
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable() and name == name.strip()):
        return refusal("bad_name", most=LONGEST_NAME)
    if name == member.character.name:
        return refusal("same_name")
    others = (*(one.character for one in company.party if one is not member), *company.fallen)
    taken = _story_names(script) | {one.name.casefold() for one in others}
    return refusal("name_taken") if name.casefold() in taken else None


def is_hireling(script: Script, member: Member) -> bool:
    return not member.essential and member.character.name.casefold() not in _story_names(script)


def order_hireling(company: Company, command: Rename | Dismiss) -> None:
    place, member = command.member, company.party[command.member]
    if isinstance(command, Dismiss):
        company.party = company.party[:place] + company.party[place + 1 :]
    else:
        renamed = replace(member, character=replace(member.character, name=command.name))
        company.party = swapped(company.party, place, renamed)


def _story_names(script: Script) -> set[str]:
    """Triggers and rewards find these people by name."""
    return {one.name.casefold() for one in (*script.company.party, *script.recruits)}
