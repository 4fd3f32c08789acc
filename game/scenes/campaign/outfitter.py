"""Choosing one piece of a member's gear, each offer beside what they have now."""

from collections.abc import Iterator

from msgspec.structs import replace
from pygame import Surface

from game import ui
from game.render import sound
from game.render.effects import icon, weapon_icon
from game.rules.campaign.commands import Equip
from game.rules.campaign.outfitting import gear_for, owner_of, wearing
from game.rules.campaign.port import price_of
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import View
from game.rules.ground.battle import Battle
from game.rules.ground.builds import leading_build
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.character import Character
from game.rules.ground.combat import stamina
from game.rules.ground.combat.reach import reach_of
from game.rules.ground.combat.to_hit import bonus_of, dodge_of
from game.rules.ground.sky import CLEAR
from game.rules.ground.traits.lookup import change
from game.rules.ground.unit import Unit
from game.scenes.campaign.tab_context import Host, TabContext
from game.scenes.dialog import Popup
from game.scenes.ground import wording
from game.scenes.ground.build_ladders import small_print
from game.scenes.ground.sheet import alone
from game.scenes.parts.gold import OfferName, gold, price_tag
from game.ui.canvas import Run
from game.ui.theme import ACCENT, BAD, GOOD, QUIET
from game.words import signed, tr, tr_later

SLOTS = {"weapon": tr_later("Weapon"), "armour": tr_later("Armour"), "trinket": tr_later("Trinket")}
_BREATH = tr_later("{by} stamina a hit taken")


def described(data: Catalogue, slot: str, name: str) -> tuple[Surface | None, ui.Tip]:
    if slot == "weapon":
        weapon = data.weapons[name]
        return icon(weapon_icon(name, weapon.type)), wording.weapon_tip(data, weapon, name)
    if slot == "armour":
        return icon(data.armours[name].weight), wording.armour_tip(data, data.armours[name], name)
    if name:
        return icon(name), wording.perk_tip(data, data.trinkets[name], name)
    return None, ui.Tip(
        tr("No trinket"), (tr("A trinket that is not worn can go to anyone in the company."),)
    )


def differences(war: View, hero: Character, gear: str) -> Iterator[tuple[str, bool]]:
    """What would change on the hero's sheet, and whether for the better."""
    now, then = _figures(war, hero), _figures(war, wearing(war.progress.story.ground_data, hero, gear))
    for words, figure in then.items():
        if by := figure - now[words]:
            amount = signed(int(by)) if by == int(by) else f"{by:+}".replace("-", "−")
            yield tr(words, by=amount), (by > 0) != (words == _BREATH)


def off_duty(war: View, hero: Character) -> tuple[Battle, Unit]:
    """For a hero's own figures: any field will do, but on a clear day, since fog shortens a bow."""
    story = war.progress.story
    scenario = replace(next(iter(story.grounds.values())).scenario, weather=CLEAR, time_of_day="day")
    return alone(story.ground_data, scenario, hero, PLAYER)


def _figures(war: View, hero: Character) -> dict[str, float]:
    battle, unit = off_duty(war, hero)
    damage, reach = battle.weapon(unit).damage, reach_of(battle, unit)
    strength = unit.build.strength * (reach.manner == "melee")
    return {
        tr_later("{by} damage"): (damage.least + damage.most) / 2 + strength,
        tr_later("{by} range"): reach.cells,
        tr_later("{by} armour"): battle.armour_value(unit),
        tr_later("{by} bonus"): bonus_of(battle, unit, "", 0, change(battle, unit, "bonus")).total,
        tr_later("{by} dodge"): dodge_of(battle, unit, traits=change(battle, unit, "dodge")).total,
        _BREATH: stamina.cost(battle, unit, "hit"),
        tr_later("{by} speed"): battle.speed(unit),
        tr_later("{by} HP"): unit.build.hp,
        tr_later("{by} mana"): unit.build.mana,
    }


def _with_a_stop(line: str) -> str:
    """A tip's row of figures has none, and here runs on into the next sentence."""
    return f"{line}." if line[-1].isalnum() else line


class Outfitter(Popup):
    def __init__(self, host: Host, place: int, slot: str) -> None:
        super().__init__(host.app, ui.Controls(focus="close"))
        self._host, self._place, self._slot = host, place, slot
        context = TabContext(host)
        data, party = host.war.progress.story.ground_data, context.company.party
        hero = party[place].character
        build = leading_build(data, hero)
        self._build = data.builds[build] if build else None
        suited = self._build.gear if self._build else ()
        # Sorted once, so that nothing moves under the pointer when it is bought.
        self._names = sorted(
            gear_for(data, hero)[slot],
            key=lambda one: (
                one != getattr(hero, slot),
                owner_of(party, place, one) is None,
                one not in suited,
            ),
        )
        self._pager = ui.Pager("gear", min(4, -(-len(self._names) // 2)), 2)

    def enter(self) -> None:
        sound.play("page")

    def content(self) -> ui.Node:
        context = TabContext(self._host)
        hero = context.company.party[self._place].character
        offers = self._pager.grid(self._names, lambda name: self._offer(context, name), gap=6)
        note = ui.Note(tr("Figures are against what {name} has now.", name=tr(hero.name)), 13)
        foot = self.footer(gold(context.war.gold, 18), note, self._pager.buttons())
        body = offers.tall(112 * self._pager.rows)
        return self.panel(tr(hero.name), body, foot, note=tr(SLOTS[self._slot])).wide(980)

    def _offer(self, context: TabContext, name: str) -> ui.Node:
        war, party, purchase = context.war, context.company.party, Equip(self._place, name)
        data, hero = war.progress.story.ground_data, party[self._place].character
        picture, tip = described(data, self._slot, name)
        in_use, owner = name == getattr(hero, self._slot), owner_of(party, self._place, name)
        terms: int | str = tr("In use") if in_use else tr("Owned") if name else ""
        if not in_use and owner is None:
            terms = price_of(war, purchase)
        elif not in_use and owner is not None and owner != self._place:
            terms = tr("From {name}", name=tr(party[owner].character.name))
        suited = self._build and name in self._build.gear and tr("Suits: {build}", build=tr(self._build.name))
        head = ui.Row(
            OfferName(tip.title, 15), ui.Text(suited or "", 12, ACCENT).grow(), price_tag(terms), gap=10
        )
        runs: list[Run] = []
        for words, better in differences(war, hero, name):
            runs += [(words, GOOD if better else BAD), "   "]
        about = ui.Paragraph(" ".join(map(_with_a_stop, filter(None, tip.lines))), 13, QUIET).grow()
        body = ui.Column(head, about, bool(runs) and ui.Line(runs[:-1], 13), gap=1)
        source = data.weapons[name] if self._slot == "weapon" else data.trinkets.get(name)
        more = small_print(data, source, name) if source else None
        face = ui.Image(picture, 56).align(y=ui.CENTRE) if picture else ui.Column().wide(56)
        control = (
            ui.Control(f"gear {name}", tip=more)
            if in_use
            else context.order(f"gear {name}", purchase, tip=more)
        )
        return ui.Tile(control, ui.Row(face, body.grow(), gap=10), chosen=in_use)
