"""The company's heroes: hiring, healing, levels, gear and the bench."""

from collections.abc import Iterator, Sequence
from functools import partial

from game import ui
from game.render.figures import likeness, portrait
from game.render.palette import SIDE_TONES
from game.rules.campaign.battles import is_on_ground
from game.rules.campaign.commands import Bench, Dismiss, Heal, Hire, Rename
from game.rules.campaign.company import LARGEST_COMPANY, Member
from game.rules.campaign.course import battles_ahead
from game.rules.campaign.hirelings import LONGEST_NAME, is_hireling
from game.rules.campaign.port import in_port, price_of, recruit_for
from game.rules.campaign.script import PLAYER
from game.rules.campaign.sites import landing_party, most_ashore
from game.rules.campaign.war import View
from game.rules.ground import growth
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.unit import build_of
from game.scenes.campaign.outfitter import SLOTS, Outfitter, described, off_duty
from game.scenes.campaign.tab_context import TabContext
from game.scenes.campaign.training import Training, waiting
from game.scenes.dialog import Answer, Dialog
from game.scenes.ground import wording
from game.scenes.ground.build_ladders import summary
from game.scenes.ground.sheet import sheet
from game.scenes.name_prompt import NamePrompt
from game.scenes.parts.gold import gold
from game.scenes.parts.shop import GAP, shop_panel
from game.ui.theme import ACCENT, BAD, BRASS_TONES, BRIGHT, GLEAM, QUIET, RAISED
from game.words import span, times, tr, tr_n


def wants_attention(war: View) -> bool:
    """Somebody is wounded, or has a level to take."""
    data, party = war.progress.story.ground_data, war.company.party if war.company else ()
    return any(member.curable or growth.perks_on_offer(data, member.character) for member in party)


def member_card(data: Catalogue, member: Member, *, goes: bool | None = None) -> ui.Node:
    """For a tile. `goes` is known when the next battle is."""
    hero, idle = member.character, member.benched if goes is None else not goes
    state, colour = tr("Level {level}", level=hero.level), QUIET
    if idle:
        state, colour = tr("Benched") if member.benched else tr("No room"), ACCENT
    elif growth.perks_on_offer(data, hero):
        state, colour = tr("Level up!"), GLEAM
    words = ui.Column(
        ui.Bold(tr(hero.name), 14, QUIET if idle else BRIGHT),
        ui.Text(state, 12, colour).tall(14),
        bool(member.injury) and ui.Text(tr("Injured"), 12, BAD).tall(14),
        ui.Space(),
        ui.Bar(1 - member.wounds / build_of(data, hero).hp, SIDE_TONES[PLAYER], 6).pad(bottom=3),
        gap=0,
    )
    return ui.Row(ui.Image(likeness(hero, PLAYER), 44, 51, framed=True, faded=idle), words.grow(), gap=8)


def injury_note(member: Member) -> str:
    note = tr(
        "Injured: {n} hit points are beyond healing. Two victories ashore mend an injury.", n=member.injury
    )
    return note if member.injury else ""


def member_grid(tiles: Sequence[ui.Node]) -> ui.Node:
    """With an empty place for each hero who could still be hired."""
    empty = (ui.Plate(edge=RAISED) for _ in range(LARGEST_COMPANY - len(tiles)))
    return ui.Grid([*tiles, *empty], columns=3, gap=4).grow()


class PartyTab:
    def __init__(self, war: View, chosen: int | None = None) -> None:
        """If nobody is `chosen`, it is the first who has a level to take."""
        data, party = war.progress.story.ground_data, war.company.party if war.company else ()
        due = (place for place, one in enumerate(party) if growth.perks_on_offer(data, one.character))
        self.chosen, self._size = next(due, 0) if chosen is None else chosen, len(party)
        self._pager = ui.Pager("classes", rows=1, columns=min(8, max(6, len(data.heroes))))

    def content(self, context: TabContext) -> ui.Node:
        party = context.company.party
        if len(party) != self._size:  # somebody has come or gone
            self.chosen, self._size = max(0, len(party) - 1), len(party)
        names = list(context.war.progress.story.ground_data.heroes)
        offers = self._pager.grid(names, partial(_offer, context), gap=4).tall(122)
        hire = shop_panel(tr("Hire"), "", offers, pager=self._pager)
        left = ui.Column(self._members(context).grow(), hire, gap=GAP).wide(478)
        if not party:
            advice = ui.Paragraph(tr("Choose a class under Hire. The first hero is free."), 16)
            return ui.Row(left, ui.Panel(advice, title=tr("Nobody yet")).grow(), gap=GAP)
        chosen = _sheet(context.war, party[self.chosen])
        return ui.Row(left, chosen.grow(), _training(context, self.chosen).wide(358), gap=GAP)

    def _members(self, context: TabContext) -> ui.Node:
        progress, party = context.war.progress, context.company.party
        going, tiles = None, []
        if progress.camp and progress.queue and is_on_ground(progress, progress.queue[0]):
            going = landing_party(progress, context.company, progress.queue[0])
        for place, member in enumerate(party):
            goes = None if going is None else place in going
            card = member_card(progress.story.ground_data, member, goes=goes)
            tip = ui.Tip(tr(member.character.name), (injury_note(member),)) if member.injury else None
            control = ui.Control(f"member {place}", partial(setattr, self, "chosen", place), tip=tip)
            tiles.append(ui.Tile(control, card, chosen=place == self.chosen))
        count = tr(
            "{count} of {most} · {ashore} land at most",
            count=len(party),
            most=LARGEST_COMPANY,
            ashore=most_ashore(progress),
        )
        return shop_panel(tr("The party"), count, member_grid(tiles))


def _offer(context: TabContext, name: str) -> ui.Node:
    war, purchase = context.war, Hire(name)
    kind = war.progress.story.ground_data.heroes[name]
    joins = tr("Joins at level {level}.", level=recruit_for(war, name).level)
    tip = ui.Tip(tr(kind.name), (tr(kind.text), joins, *_room_ashore(war, kind.points)), f"ground/{name}")
    words = ui.Column(ui.Text(tip.title, 13), gold(price_of(war, purchase)), gap=2, x=ui.CENTRE)
    face = ui.Image(portrait(name, PLAYER)).grow().pad(2)
    return ui.Tile(context.order(f"hire {name}", purchase, tip=tip), face, words, inset=(1, 5))


def _room_ashore(war: View, points: int) -> Iterator[str]:
    """What limits a landing party. On a voyage points do not."""
    progress, most = war.progress, most_ashore(war.progress)
    yield tr_n("Only {n} hero goes ashore.", "Only {n} heroes go ashore.", most)
    fields = (progress.ground(one).scenario for one in battles_ahead(progress) if is_on_ground(progress, one))
    budgets = [one.party_points for one in fields if one.deploy]
    if budgets and not progress.crossing:
        limit = span(min(budgets), max(budgets))
        yield tr("Takes {n} of the {limit} points that a landing allows.", n=points, limit=limit)
    if war.company and len(war.company.party) >= most:
        yield tr("With one more, somebody will have to stay aboard.")


def _sheet(war: View, member: Member) -> ui.Node:
    battle, unit = off_duty(war, member.character)
    unit.hp -= member.wounds
    return shop_panel(
        tr(unit.character.name), wording.rank(battle, unit), sheet(battle, unit, brief=True).pad(5, 5)
    )


def _training(context: TabContext, place: int) -> ui.Node:
    member, data = context.company.party[place], context.war.progress.story.ground_data
    by_itself = tr("Wounds also mend slowly at sea.") * (not context.war.progress.crossing)
    tip = ui.Tip(tr("Heal"), (injury_note(member) or tr("Mends every wound at once."), by_itself))
    heal = context.button("heal", Heal(place), tip, due=member.curable > 0)
    about = tr("A benched hero stays aboard, and leaves their points to others. It is free.")
    control = context.host.control("bench", Bench(place, not member.benched), tip=ui.Tip("", (about,)))
    bench = ui.Button(control, tr("Call back") if member.benched else tr("Bench"), 14)
    gear = (_gear(context, place, slot) for slot in SLOTS if slot != "trinket" or data.trinkets)
    return ui.Panel(
        _growth(context, place).grow(),
        ui.Column(*gear, gap=4),
        ui.Grid([heal, bench, *_hireling_buttons(context, place)], 2, gap=4).tall(70),
        title=tr("Train and equip"),
        gap=10,
        inset=(14, 10),
    )


def _growth(context: TabContext, place: int) -> ui.Node:
    """The hero's experience, the perks taken, and the way to the rest."""
    hero, data = context.company.party[place].character, context.war.progress.story.ground_data
    needed, earned = growth.next_level_costs(data, hero), growth.perks_on_offer(data, hero)
    figures = ui.Bold(f"{hero.experience}/{needed}", 13, GLEAM if hero.experience >= needed else QUIET)
    tip = ui.Tip(
        tr("Experience"), (tr("Won by kills, and kept only after a victory. A full bar earns a level."),)
    )
    meter = ui.meter(ui.Caption(tr("Experience")), hero.experience / needed, BRASS_TONES, figures)

    def taken(name: str) -> ui.Node:
        tip, count = wording.perk_tip(data, data.perks[name], name), hero.perks.count(name)
        label = times(tip.title, count)
        return ui.Choice(ui.Control(f"taken {name}", tip=tip), label, 12)

    perks = ui.Grid(map(taken, dict.fromkeys(hero.perks)), 3, 3, gap=3)
    train = ui.Control("builds", lambda: context.host.app.push(Training(context.host, place)))
    ready, label = place in waiting(context.host), tr("See the builds")
    if earned:
        label = tr("Choose a perk") if ready or in_port(context.war) else tr("A perk waits for port")
    return ui.Column(
        meter.tip("experience", tip),
        ui.Row(ui.Caption(tr("Perks")).grow(), ui.Note(summary(data, hero), 12)),
        (perks if hero.perks else ui.Paragraph(tr("None yet. Each level brings one."), 13)).grow(),
        ui.Button(train, label, 15, primary=ready).tall(36),
        gap=6,
    )


def _gear(context: TabContext, place: int, slot: str) -> ui.Node:
    host, hero = context.host, context.company.party[place].character
    picture, tip = described(context.war.progress.story.ground_data, slot, getattr(hero, slot))
    control = ui.Control(slot, lambda: host.app.push(Outfitter(host, place, slot)), tip=tip)
    face = ui.Image(picture, 36) if picture else ui.Column().wide(36)
    words = ui.Column(ui.Caption(tr(SLOTS[slot])), ui.Bold(tip.title), gap=0).align(y=ui.CENTRE)
    return ui.Tile(control, ui.Row(face, words.grow(), ui.Note(tr("Change"), 13), gap=8)).tall(48)


def _hireling_buttons(context: TabContext, place: int) -> list[ui.Node]:
    host, member = context.host, context.company.party[place]
    name = tr(member.character.name)

    def rename() -> None:
        def why_not(typed: str) -> str:
            return host.why_not(Rename(place, typed))

        def then(typed: str) -> None:
            host.order_now(Rename(place, typed))

        host.app.push(NamePrompt(host.app, tr("Rename {name}", name=name), name, then, LONGEST_NAME, why_not))

    def dismiss() -> None:
        answers = (
            Answer(tr("Keep them"), None, "cancel"),
            Answer(tr("Let them go"), partial(host.order_now, Dismiss(place))),
        )
        warning = tr("They leave for good, with their levels and all their gear.")
        host.app.push(Dialog(host.app, tr("Dismiss {name}?", name=name), warning, answers))

    refused = host.why_not(Dismiss(place))
    fixed = "" if is_hireling(context.war.progress.script, member) else refused
    return [
        ui.Button(ui.Control("rename", rename, why_not=fixed), tr("Rename"), 14),
        ui.Button(ui.Control("dismiss", dismiss, why_not=refused), tr("Dismiss"), 14),
    ]
