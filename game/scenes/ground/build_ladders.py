"""A hero's builds side by side: the perks taken, on offer and still to come."""

from collections.abc import Callable

from game import ui
from game.render import sound
from game.render.effects import icon
from game.rules.ground.builds import builds_of, leading_build, perk_choices, steps_taken
from game.rules.ground.catalogue import Catalogue, HeroBuild, Perk, Trinket, Weapon
from game.rules.ground.character import Character
from game.rules.ground.effects import Afflict, unfolded
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.ground import wording
from game.scenes.ground.trait_wording import sentences
from game.scenes.parts.gold import OfferName, price_tag
from game.ui.theme import ACCENT, BRIGHT, GLEAM, QUIET
from game.words import times, tr

_LADDER_HEIGHT = 392


def summary(catalogue: Catalogue, hero: Character) -> str:
    """Such as "Bulwark 2, Vanguard 1"."""
    steps = ((build, steps_taken(build, hero)) for build in builds_of(catalogue, hero).values())
    return ", ".join(f"{tr(build.name)} {taken}" for build, taken in steps if taken)


def title_of(catalogue: Catalogue, hero: Character) -> str:
    """The name of its build, or until it has one, of its class."""
    build = leading_build(catalogue, hero)
    return tr((catalogue.builds[build] if build else catalogue.kind(hero.kind)).name)


def build_with(catalogue: Catalogue, hero: Character, perk: str) -> str:
    return next((name for name, build in builds_of(catalogue, hero).items() if perk in build.perks), "")


def effect_of(catalogue: Catalogue, name: str) -> str:
    """What a perk does, in a few sentences."""
    return " ".join(sentences(catalogue, catalogue.perks[name]))


def small_print(catalogue: Catalogue, source: Perk | Trinket | Weapon, about: str) -> ui.Tip | None:
    """The figures of the spells, bombs and conditions that it names."""
    names = () if isinstance(source, Weapon) else (*source.spells, *getattr(source, "pack", ()))
    powers = [catalogue.power(name) for name in dict.fromkeys(names)]
    tips = [wording.power_tip(catalogue, power) for power in powers]
    lines = [f"{tip.title}: {' · '.join(tip.lines[1:])}" for tip in tips]
    lists = [power.effects for power in powers] + [trait.effects for trait in source.traits]
    effects = unfolded(effect for one in lists for effect in one)
    for name in dict.fromkeys(effect.condition for effect in effects if isinstance(effect, Afflict)):
        condition = catalogue.conditions[name]
        lines.append(f"{tr(condition.name)}: {' '.join(sentences(catalogue, condition))}")
    return ui.Tip("", tuple(lines), wording.topic(about)) if lines else None


class BuildLadders(Popup):
    """A subclass says who the hero is now, and what choosing a perk takes and does."""

    def __init__(self, app: App, catalogue: Catalogue) -> None:
        super().__init__(app, ui.Controls(focus="close"))
        self.catalogue = catalogue
        self._others = ui.Pager("perks", 1, 4)

    @property
    def hero(self) -> Character:
        raise NotImplementedError

    def take(self, perk: str) -> None:
        raise NotImplementedError

    def why_not(self, perk: str) -> str:
        raise NotImplementedError

    def terms(self, perk: str) -> ui.Node | None:
        """What a perk that can be had costs."""
        return ui.Bold(tr("Choose"), 13, GLEAM)

    def foot(self) -> list[ui.Child]:
        return []

    def enter(self) -> None:
        sound.play("page")
        self.controls = ui.Controls(focus=self.first_offer())

    def first_offer(self) -> str:
        """The control of the first perk that can be had, or else Close."""
        offered = (f"perk {one}" for one in perk_choices(self.catalogue, self.hero) if not self.why_not(one))
        return next(offered, "close")

    def topic(self) -> str:
        return wording.topic(self.hero.kind)

    def content(self) -> ui.Node:
        catalogue, hero = self.catalogue, self.hero
        builds = builds_of(catalogue, hero)
        ladders = ui.Row(*(self._ladder(*entry) for entry in builds.items()), gap=16, even=True)
        plain = dict.fromkeys((*perk_choices(catalogue, hero), *hero.perks))
        others = self._others.grid([one for one in plain if not build_with(catalogue, hero, one)], self._perk)
        return self.panel(
            tr(hero.name),
            bool(builds) and ladders.tall(_LADDER_HEIGHT),
            ui.Row(ui.Caption(tr("At any level")).grow(), self._others.buttons(10)),
            others.tall(60),
            self.footer(*self.foot()),
            note=tr("{kind}, level {level}", kind=tr(catalogue.kind(hero.kind).name), level=hero.level),
        ).wide(920)

    def _ladder(self, name: str, build: HeroBuild) -> ui.Node:
        pips = ui.Pips(steps_taken(build, self.hero), len(build.perks)).wide(14 * len(build.perks))
        title = ui.Row(ui.Heading(tr(build.name), 20).grow(), pips)
        head = ui.Row(ui.Image(icon(name), 48), ui.Column(title, ui.Note(tr(build.text), 13), gap=0).grow())
        return ui.Column(head.tall(50), ui.Grid(map(self._perk, build.perks), 1, gap=4).grow(), gap=6)

    def _perk(self, name: str) -> ui.Node:
        catalogue, hero = self.catalogue, self.hero
        perk, taken = catalogue.perks[name], hero.perks.count(name)
        offered = name in perk_choices(catalogue, hero)
        why_not = self.why_not(name) if offered else "" if taken else tr("The perk above it comes first.")
        can_take = offered and not why_not
        press: Callable[[], None] | None = (lambda: self.take(name)) if offered else None
        tip = small_print(catalogue, perk, name)
        control = ui.Control(f"perk {name}", press, "", tip, why_not, once=True)
        tag = self.terms(name) if can_take else price_tag(tr("Taken") if taken else None)
        title = OfferName(times(tr(perk.name), taken), 15)
        advice = ui.Text(tr(perk.text), 12, ACCENT if can_take else QUIET).align(y=ui.CENTRE)
        effect = ui.Paragraph(effect_of(catalogue, name), 13, BRIGHT if can_take else QUIET)
        head = ui.Row(title, advice.grow(), tag, gap=10)
        return ui.Tile(control, head, effect.grow(), chosen=bool(taken) and not offered, inset=(10, 4))
