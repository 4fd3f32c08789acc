"""The company's heroes: hiring, healing, levels, gear and the bench."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game import ui
from game.render.figures import likeness, portrait
from game.render.palette import SIDE_TONES
from game.rules.campaign.battles import is_on_ground
from game.rules.campaign.commands import Bench, Equip, Heal, Hire, LevelUp
from game.rules.campaign.company import LARGEST_COMPANY, Member
from game.rules.campaign.port import recruit_for
from game.rules.campaign.script import PLAYER
from game.rules.campaign.sites import landing_party
from game.rules.campaign.war import View
from game.rules.ground import growth
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.unit import build_of, fresh_unit
from game.scenes.campaign.tab_context import TabContext
from game.scenes.ground import wording
from game.scenes.ground.sheet import sheet
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT
from game.ui.controls import Control, Tip
from game.ui.grid import grid
from game.ui.theme import ACCENT, BRASS_TONES, BRIGHT, FAINT, GLEAM, GOOD, OUTLINE, QUIET, RAISED, TRACK
from game.words import tr, tr_n

_FOR_HIRE = 8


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
        self.chosen, self._size, self._first = next(due, 0), len(party), 0

    def draw(self, context: TabContext, room: Rect) -> None:
        party = context.company.party
        if len(party) != self._size:  # somebody was hired, or that was undone
            self.chosen, self._size = max(0, len(party) - 1), len(party)
        self._draw_members(context, Rect(room.left, room.top, 478, 322))
        self._draw_classes(context, Rect(room.left, room.top + 332, 478, room.height - 332))
        middle, right = (
            Rect(room.left + 488, room.top, 400, room.height),
            Rect(room.left + 898, room.top, 358, room.height),
        )
        if party:
            self._draw_sheet(context, middle, party[self.chosen])
            self._draw_orders(context, right, party[self.chosen])
        else:
            kit.panel(context.canvas, middle.union(right), tr("Nobody yet"))
            context.canvas.paragraph(
                tr("Choose a class under Hire. The first hero is free."), middle.inflate(-32, -110), 16
            )

    def _draw_members(self, context: TabContext, rect: Rect) -> None:
        canvas, progress, party = context.canvas, context.war.progress, context.company.party
        kit.panel(
            canvas, rect, tr("The party"), tr("{count} of {most}", count=len(party), most=LARGEST_COMPANY)
        )
        going = None
        if progress.camp and is_on_ground(progress, progress.queue[0]):
            going = landing_party(progress, context.company, progress.queue[0])
        boxes = grid(Rect(rect.left + 10, rect.top + 43, rect.width - 20, rect.height - 52), 3, 4, 4)
        for place, box in enumerate(boxes):
            if place >= len(party):
                kit.plate(canvas, box, OUTLINE, TRACK)
                continue
            control = Control(f"member {place}", partial(setattr, self, "chosen", place), rect=box)
            widgets.tile(canvas, context.controls, control, chosen=place == self.chosen)
            goes = None if going is None else place in going
            card = member_card(progress.story.ground_data, party[place], goes=goes)
            ui.show(canvas, context.controls, card.pad(8, 5), box)

    def _draw_classes(self, context: TabContext, rect: Rect) -> None:
        canvas, war = context.canvas, context.war
        classes = list(war.progress.story.ground_data.heroes.items())
        kit.panel(canvas, rect, tr("Hire"))
        if len(classes) > _FOR_HIRE:
            following = self._first + _FOR_HIRE if classes[self._first + _FOR_HIRE :] else 0
            more = Control(
                "more classes",
                partial(setattr, self, "_first", following),
                rect=Rect(rect.right - 100, rect.top + 5, 90, 25),
            )
            widgets.button(canvas, context.controls, more, tr("More ›"), size=13)
        shown = classes[self._first : self._first + _FOR_HIRE]
        boxes = grid(
            Rect(rect.left + 10, rect.top + 44, rect.width - 20, rect.height - 54), max(6, len(shown)), 1, 4
        )
        for (name, kind), box in zip(shown, boxes, strict=False):
            terms = tr_n(
                "Joins at level {level}, and takes {n} point of a landing party.",
                "Joins at level {level}, and takes {n} points of a landing party.",
                kind.points,
                level=recruit_for(war, name).level,
            )
            control = context.offer(
                f"hire {name}", box, Hire(name), Tip(tr(kind.name), (tr(kind.text), terms), f"ground/{name}")
            )
            widgets.tile(canvas, context.controls, control)
            grey, width = bool(control.why_not), min(58, box.width - 8)
            face = Rect(box.centerx - width // 2, box.top + 7, width, width * 7 // 6)
            canvas.image(portrait(name, PLAYER), face, 120 if grey else 255)
            at = (box.centerx, box.bottom - 36)
            canvas.text(tr(kind.name), at, 13, FAINT if grey else BRIGHT, align=CENTRE, fit=box.width - 2)
            context.price(Hire(name), (box.centerx, box.bottom - 15), CENTRE, grey=grey)

    def _draw_sheet(self, context: TabContext, rect: Rect, member: Member) -> None:
        story = context.war.progress.story
        scenario = next(iter(story.grounds.values())).scenario  # a sheet is the same on any field
        unit = fresh_unit(story.ground_data, member.character, 0, PLAYER, (0, 0))
        unit.hp -= member.wounds
        battle = Battle(catalogue=story.ground_data, scenario=scenario, field=scenario.field, units=[unit])
        kit.panel(context.canvas, rect, tr(unit.character.name), wording.rank(battle, unit))
        inside = Rect(rect.left + 18, rect.top + kit.TITLE_BAR + 16, rect.width - 34, rect.height)
        ui.show(context.canvas, context.controls, sheet(battle, unit), inside)

    def _draw_orders(self, context: TabContext, rect: Rect, member: Member) -> None:
        canvas, place, data = context.canvas, self.chosen, context.war.progress.story.ground_data
        hero, left, width = member.character, rect.left + 14, rect.width - 28
        kit.panel(canvas, rect, tr("Train and equip"))
        needed = growth.next_level_costs(data, hero)
        row = Rect(left, rect.top + 44, width, 30)
        tip = Tip(tr("Experience"), (tr("Won by kills and by victories. A full bar earns a level."),))
        context.controls.add(Control("experience", tip=tip, rect=row))
        earned = growth.perks_on_offer(data, hero)
        kit.caption(
            canvas, tr("A new level: choose one") if earned else tr("Experience"), (left, row.top + 8), 240
        )
        canvas.text(
            f"{hero.experience}/{needed}",
            (row.right, row.top + 8),
            13,
            GLEAM if earned else QUIET,
            "bold",
            RIGHT,
        )
        kit.bar(canvas, Rect(left + 1, row.top + 21, width - 2, 7), hero.experience / needed, BRASS_TONES)
        perks = data.kind(hero.kind).perks or tuple(data.perks)
        for name, box in zip(perks, _boxes(Rect(left, row.bottom + 8, width, 112), len(perks)), strict=False):
            perk = data.perks[name]
            label = f"{tr(perk.name)}: {wording.gain(perk)}" if box.width == width else tr(perk.name)
            context.button(
                f"perk {name}",
                box,
                LevelUp(place, name),
                label,
                Tip(tr(perk.name), (tr(perk.text),), f"ground/{name}"),
            )
        kind = data.kind(hero.kind)
        weapons = {name: wording.weapon_tip(data, data.weapons[name], name) for name in kind.weapons}
        armours = {name: wording.armour_tip(data.armours[name], name) for name in kind.armours}
        for top, title, gear, worn in (
            (216, tr("Weapon"), weapons, hero.weapon),
            (332, tr("Armour"), armours, hero.armour),
        ):
            kit.caption(canvas, title, (left, rect.top + top), width)
            for (name, tip), box in zip(
                gear.items(), _boxes(Rect(left, rect.top + top + 12, width, 90), len(gear), 2), strict=False
            ):
                if name == worn:
                    widgets.tile(
                        canvas,
                        context.controls,
                        Control(f"gear {name}", lambda: None, tip=tip, rect=box),
                        chosen=True,
                    )
                    canvas.text(
                        tip.title, (box.left + 10, box.centery), 14, GLEAM, "bold", fit=box.width - 72
                    )
                    canvas.text(tr("In use"), (box.right - 9, box.centery), 12, GOOD, "bold", RIGHT, fit=50)
                else:
                    context.button(f"gear {name}", box, Equip(place, name), tip.title, tip)
        heal, bench = grid(Rect(left, rect.bottom - 52, width, 38), 2, 1)
        tip = Tip(tr("Heal"), (tr("Mends every wound at once. Wounds also mend slowly at sea."),))
        context.button("heal", heal, Heal(place), tr("Heal"), tip, due=member.wounds > 0)
        tip = Tip(
            tr("Bench"), (tr("A benched hero stays aboard, and leaves their points to others. It is free."),)
        )
        control = context.host.control("bench", Bench(place, not member.benched), tip=tip).at(bench)
        widgets.button(
            canvas, context.controls, control, tr("Call back") if member.benched else tr("Bench"), size=14
        )


def _boxes(rect: Rect, count: int, rows: int = 3) -> list[Rect]:
    """One under the other, and in columns only if they must be."""
    return grid(rect, -(-count // rows), rows, 5)
