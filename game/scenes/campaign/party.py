"""The company's heroes: hiring, healing, levels, gear and the bench."""

from collections.abc import Mapping, Sequence
from functools import partial

from game import ui
from game.render.figures import likeness, portrait
from game.render.palette import SIDE_TONES
from game.rules.campaign.battles import is_on_ground
from game.rules.campaign.commands import Bench, Equip, Heal, Hire, LevelUp
from game.rules.campaign.company import LARGEST_COMPANY, Member
from game.rules.campaign.port import price_of, recruit_for
from game.rules.campaign.script import PLAYER
from game.rules.campaign.sites import landing_party
from game.rules.campaign.war import View
from game.rules.ground import growth
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.rewards import armours_for, weapons_for
from game.rules.ground.unit import build_of
from game.scenes.campaign.tab_context import TabContext
from game.scenes.ground import wording
from game.scenes.ground.sheet import alone, sheet
from game.scenes.parts.gold import gold, price_tag
from game.scenes.parts.shop import GAP, shop_panel
from game.ui.theme import ACCENT, BRASS_TONES, BRIGHT, GLEAM, QUIET, RAISED
from game.words import tr, tr_n

_PERK_ROWS = 3


def wants_attention(war: View) -> bool:
    """Somebody is wounded, or has a level to take."""
    data, party = war.progress.story.ground_data, war.company.party if war.company else ()
    return any(member.wounds or growth.perks_on_offer(data, member.character) for member in party)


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
        ui.Text(state, 12, colour),
        ui.Space(),
        ui.Bar(1 - member.wounds / build_of(data, hero).hp, SIDE_TONES[PLAYER], 6).pad(bottom=3),
        gap=0,
    )
    return ui.Row(ui.Image(likeness(hero, PLAYER), 44, 51, framed=True, faded=idle), words.grow(), gap=8)


def member_grid(tiles: Sequence[ui.Node]) -> ui.Node:
    """With an empty place for each hero who could still be hired."""
    empty = (ui.Plate(edge=RAISED) for _ in range(LARGEST_COMPANY - len(tiles)))
    return ui.Grid([*tiles, *empty], columns=3, gap=4).grow()


class PartyTab:
    def __init__(self, war: View) -> None:
        data, party = war.progress.story.ground_data, war.company.party if war.company else ()
        due = (place for place, one in enumerate(party) if growth.perks_on_offer(data, one.character))
        self.chosen, self._size = next(due, 0), len(party)
        self._pager = ui.Pager("classes", rows=1, columns=min(8, max(6, len(data.heroes))))

    def content(self, context: TabContext) -> ui.Node:
        party = context.company.party
        if len(party) != self._size:  # somebody was hired, or that was undone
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
        if progress.camp and is_on_ground(progress, progress.queue[0]):
            going = landing_party(progress, context.company, progress.queue[0])
        for place, member in enumerate(party):
            goes = None if going is None else place in going
            card = member_card(progress.story.ground_data, member, goes=goes)
            control = ui.Control(f"member {place}", partial(setattr, self, "chosen", place))
            tiles.append(ui.Tile(control, card, chosen=place == self.chosen))
        count = tr("{count} of {most}", count=len(party), most=LARGEST_COMPANY)
        return shop_panel(tr("The party"), count, member_grid(tiles))


def _offer(context: TabContext, name: str) -> ui.Node:
    war, purchase = context.war, Hire(name)
    kind = war.progress.story.ground_data.heroes[name]
    terms = tr_n(
        "Joins at level {level}, and takes {n} point of a landing party.",
        "Joins at level {level}, and takes {n} points of a landing party.",
        kind.points,
        level=recruit_for(war, name).level,
    )
    tip = ui.Tip(tr(kind.name), (tr(kind.text), terms), f"ground/{name}")
    words = ui.Column(ui.Text(tip.title, 13), gold(price_of(war, purchase)), gap=2, x=ui.CENTRE)
    face = ui.Image(portrait(name, PLAYER)).grow().pad(2)
    return ui.Tile(context.order(f"hire {name}", purchase, tip=tip), face, words, inset=(1, 5))


def _sheet(war: View, member: Member) -> ui.Node:
    story = war.progress.story
    scenario = next(iter(story.grounds.values())).scenario  # a sheet is the same on any field
    battle, unit = alone(story.ground_data, scenario, member.character, PLAYER)
    unit.hp -= member.wounds
    return shop_panel(tr(unit.character.name), wording.rank(battle, unit), sheet(battle, unit).pad(5, 5))


def _training(context: TabContext, place: int) -> ui.Node:
    member, data = context.company.party[place], context.war.progress.story.ground_data
    hero = member.character
    weapons = {name: wording.weapon_tip(data, data.weapons[name], name) for name in weapons_for(data, hero)}
    armours = {name: wording.armour_tip(data, data.armours[name], name) for name in armours_for(data, hero)}
    tip = ui.Tip(tr("Heal"), (tr("Mends every wound at once. Wounds also mend slowly at sea."),))
    heal = context.button("heal", Heal(place), tip, due=member.wounds > 0)
    about = tr("A benched hero stays aboard, and leaves their points to others. It is free.")
    control = context.host.control("bench", Bench(place, not member.benched), tip=ui.Tip("", (about,)))
    bench = ui.Button(control, tr("Call back") if member.benched else tr("Bench"), 14)
    return ui.Panel(
        _growth(context, place),
        ui.Column(ui.Caption(tr("Weapon")), _gear(context, place, weapons, hero.weapon), gap=4).grow(),
        ui.Column(ui.Caption(tr("Armour")), _gear(context, place, armours, hero.armour), gap=4).grow(),
        ui.Row(heal, bench, even=True).tall(38).pad(top=8),
        title=tr("Train and equip"),
        gap=12,
        inset=(14, 10),
    )


def _growth(context: TabContext, place: int) -> ui.Node:
    """The hero's experience, and what a level can buy."""
    hero, data = context.company.party[place].character, context.war.progress.story.ground_data
    needed, earned = growth.next_level_costs(data, hero), growth.perks_on_offer(data, hero)
    caption = ui.Caption(tr("A new level: choose one") if earned else tr("Experience"))
    figures = ui.Bold(f"{hero.experience}/{needed}", 13, GLEAM if earned else QUIET)
    tip = ui.Tip(tr("Experience"), (tr("Won by kills and by victories. A full bar earns a level."),))
    meter = ui.meter(caption, hero.experience / needed, BRASS_TONES, figures).tip("experience", tip)
    names, buttons = growth.perks_of_class(data, hero), []
    for name in names:
        perk = data.perks[name]
        tip = wording.perk_tip(data, perk, name)
        label = f"{tip.title}: {wording.gain(perk)}" if len(names) <= _PERK_ROWS else ""
        buttons.append(context.button(f"perk {name}", LevelUp(place, name), tip, label))
    return ui.Column(meter, _in_rows(buttons, _PERK_ROWS).tall(112), gap=10)


def _gear(context: TabContext, place: int, tips: Mapping[str, ui.Tip], worn: str) -> ui.Node:
    def piece(name: str, tip: ui.Tip) -> ui.Node:
        if name != worn:
            return context.button(f"gear {name}", Equip(place, name), tip)
        row = ui.Row(ui.Bold(tip.title).grow(), price_tag(tr("In use"), 13), gap=4)
        return ui.Tile(ui.Control(f"gear {name}", lambda: None, tip=tip), row, chosen=True)

    return _in_rows([piece(name, tip) for name, tip in tips.items()], 2)


def _in_rows(nodes: Sequence[ui.Node], rows: int) -> ui.Node:
    """One under the other, and in columns only if they must be."""
    return ui.Grid(nodes, -(-len(nodes) // rows), rows, 5).grow()
