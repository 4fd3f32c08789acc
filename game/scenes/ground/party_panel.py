"""Hiring, dismissing and equipping a party on the setup screen."""

from collections.abc import Callable, Collection, Container
from functools import partial

from msgspec.structs import replace

from game import ui
from game.render import sound
from game.render.figures import likeness, portrait
from game.rules.core.dice import Dice
from game.rules.ground.battle import other
from game.rules.ground.builds import is_untried
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.muster import Party, budget, check_party, fill_party, hire, points, veterans
from game.rules.ground.rewards import trinkets_for
from game.rules.ground.scenario import LARGEST_PARTY, Scenario
from game.rules.ground.unit import Character
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.ground import wording
from game.scenes.ground.build_ladders import title_of
from game.scenes.ground.sheet import alone, sheet
from game.scenes.ground.veteran_hiring import VeteranHiring
from game.ui.runs import phrase
from game.ui.theme import ACCENT, SIDE_TEXT, TRACK, side_name
from game.words import tr

_CLASSES_SHOWN = 9


class PartyPanel:
    def __init__(self, app: App, catalogue: Catalogue, scenario: Scenario, company: dict[int, Party]) -> None:
        """Each side starts with as many of its `company` as the map allows, and recruits for the rest."""
        self._app, self._catalogue, self._scenario = app, catalogue, scenario
        self._company, self._draws = company, 0
        self.parties: dict[int, list[Character]] = {}
        for side in sorted(scenario.deploy):
            kept: list[Character] = []
            for character in company.get(side, ()):
                if not check_party(catalogue, scenario, side, [*kept, character]):
                    kept.append(character)
            rivals = self.parties.get(other(side), ())
            self.parties[side] = fill_party(catalogue, scenario, side, list(catalogue.heroes), kept, rivals)
            if len(scenario.deploy) > 1 and side not in company:  # party against party is a match of builds
                self.parties[side] = self._veterans(side)
        self._proposed = {side: list(party) for side, party in self.parties.items() if side not in company}
        self._classes = ui.Pager("classes", 1, min(len(catalogue.heroes), _CLASSES_SHOWN))
        self._side, self._chosen = min(scenario.deploy, default=0), 0

    def own_parties(self) -> dict[int, list[Character]]:
        """Without those that were only proposed, and left as they were."""
        return {side: party for side, party in self.parties.items() if party != self._proposed.get(side)}

    def why_not(self) -> str:
        """What keeps the parties from landing."""
        checks = (check_party(self._catalogue, self._scenario, *entry) for entry in self.parties.items())
        return wording.refused(next(filter(None, checks), None))

    def topic(self) -> str:
        party = self.parties.get(self._side)
        return wording.topic(party[self._chosen].kind) if party else ""

    def roster(self, people: Container[int]) -> ui.Node:
        """Who is in the party, and who can be hired."""
        if not self.parties:
            return ui.Panel(ui.Paragraph(tr("This map places both sides itself.")), title=tr("No party"))
        whose = tr("Your party") if self._side in people else tr("The computer's party")
        members = ui.Grid(map(self._member, range(LARGEST_PARTY)), LARGEST_PARTY, gap=5)
        classes = self._classes.grid(list(self._catalogue.heroes), self._class, gap=5).tall(78)
        return ui.Panel(
            members.grow(),
            ui.Row(ui.Caption(tr("Hire")).grow(), self._classes.buttons(9), *self._ready_made(), gap=4).tall(
                22
            ),
            classes,
            title=whose if len(self.parties) == 1 else tr("Parties"),
            note=ui.Row(side_tabs(self.parties, self._side, self._turn_to), self._budget(), gap=24),
            gap=5,
        )

    def sheet(self) -> ui.Node | None:
        """Of the chosen member."""
        if not self.parties:
            return None
        if not (party := self.parties[self._side]):
            return ui.Panel(ui.Paragraph(tr("Choose a class under Hire.")), title=tr("Nobody yet"))
        battle, unit = alone(self._catalogue, self._scenario, party[self._chosen], self._side)
        name, dismiss = wording.name(unit), ui.Control("dismiss", self._dismiss, "remove", once=True)
        return ui.Panel(
            sheet(battle, unit, self._refit, brief=True).grow(),
            ui.Row(*self._fittings(), ui.Button(dismiss, tr("Dismiss"), 14), gap=4, even=True).tall(34),
            title=name,
            note=wording.rank(battle, unit),
            inset=(16, 14),
        )

    def _ready_made(self) -> list[ui.Node]:
        few = ui.Tip(
            "", (tr("Draws a smaller party in which each follows a build. Press again for another."),)
        )
        many = ui.Tip("", (tr("Hires a party of the first level, with as many heroes as the points allow."),))
        return [
            ui.Choice(ui.Control("recruits", self._hire_recruits, tip=many), tr("Recruits"), 12),
            ui.Choice(ui.Control("veterans", self._hire_veterans, tip=few), tr("Veterans"), 12),
        ]

    def _fittings(self) -> list[ui.Node]:
        party, catalogue = self.parties[self._side], self._catalogue
        hiring = partial(VeteranHiring, self._app, catalogue, self._scenario, self._side, party, self._chosen)
        tip = ui.Tip(
            tr("Build"), (tr("See the class's perks, and hire this hero as a veteran who has some."),)
        )
        buttons: list[ui.Node] = [
            ui.Button(ui.Control("build", lambda: self._app.push(hiring()), tip=tip), tip.title, 14)
        ]
        if trinkets_for(catalogue, party[self._chosen]):
            buttons.append(ui.Button(ui.Control("trinket", self._ask_trinket), tr("Trinket"), 14))
        return buttons

    def _ask_trinket(self) -> None:
        catalogue, hero = self._catalogue, self.parties[self._side][self._chosen]
        names = trinkets_for(catalogue, hero)
        tips = {name: wording.perk_tip(catalogue, catalogue.trinkets[name], name) for name in names}
        answers = [Answer(tips[one].title, partial(self._refit, replace(hero, trinket=one))) for one in names]
        text = "\n".join(" ".join((f"{tip.title}.", *tip.lines[1:])) for tip in tips.values())
        self._app.push(
            Dialog(self._app, tr("Trinket"), text, [*answers, Answer(tr("Cancel"), None, "cancel")], 520)
        )

    def _hire_recruits(self) -> None:
        rivals, kinds = self._named_already(self._side), list(self._catalogue.heroes)
        self._take_on(fill_party(self._catalogue, self._scenario, self._side, kinds, rivals=rivals))

    def _hire_veterans(self) -> None:
        self._take_on(self._veterans(self._side))

    def _veterans(self, side: int) -> list[Character]:
        self._draws += 1
        return veterans(
            self._catalogue, self._scenario, side, Dice.seeded(self._draws), self._named_already(side)
        )

    def _named_already(self, side: int) -> Party:
        return [*self.parties.get(other(side), ()), *self._on_call(side)]

    def _on_call(self, side: int) -> list[Character]:
        return [one for one in self._company.get(side, ()) if not (is_untried(one) and one.bought_levels)]

    def _take_on(self, party: list[Character]) -> None:
        sound.play("coin")
        self.parties[self._side], self._chosen = party, 0

    def _budget(self) -> ui.Node:
        spent = (str(points(self._catalogue, self.parties[self._side])), ACCENT)
        most = budget(self._catalogue, self._scenario, self._side, self.parties[self._side])
        line = phrase(tr("{spent} of {budget} points"), spent=spent, budget=most)
        gold = tr(
            "The party has {gold} gold from side goals. Every {rate} adds a point.",
            gold=sum(member.purse for member in self.parties[self._side]),
            rate=self._catalogue.tuning.growth.gold_per_point,
        )
        meaning = tr(
            "Each hero costs the points shown under Hire, and more for levels bought under Build. "
            "Earned levels are free. The map sets the limit."
        )
        return ui.Line(line).tip("points", ui.Tip(tr("Points"), (meaning, gold)))

    def _member(self, number: int) -> ui.Node:
        party = self.parties[self._side]
        if number >= len(party):
            return ui.Plate(edge=TRACK)
        member = party[number]
        face = ui.Image(likeness(member, self._side), 48, 56, framed=True).align(ui.CENTRE)
        chip = ui.Chip(str(member.level), SIDE_TEXT[self._side], 12).align(ui.LEFT, ui.TOP)
        picture = ui.Stack(face, member.level > 1 and chip)
        name = ui.Bold(tr(member.name)).align(ui.CENTRE)
        control = ui.Control(f"member {number}", partial(setattr, self, "_chosen", number))
        title = ui.Note(title_of(self._catalogue, member), 11).align(ui.CENTRE)
        return ui.Tile(control, picture.grow(), name, title, chosen=number == self._chosen, inset=(4, 3))

    def _class(self, name: str) -> ui.Node:
        party, kind, hero = self.parties[self._side], self._catalogue.heroes[name], self._candidate(name)
        why_not = wording.refused(check_party(self._catalogue, self._scenario, self._side, [*party, hero]))
        if why_not and party:
            why_not += " " + tr("Dismiss someone first.")
        control = ui.Control(
            f"hire {name}", partial(self._hire, hero), "", wording.kind_tip(kind, name), why_not
        )
        face = ui.Image(portrait(name, self._side), 43, 50).align(ui.CENTRE)
        priced = ui.Stack(face, ui.Chip(str(kind.points), ACCENT, 11).align(ui.RIGHT, ui.TOP))
        return ui.Tile(control, priced.grow(), ui.Note(tr(kind.name), 13).align(ui.CENTRE), inset=(3, 3))

    def _candidate(self, kind: str) -> Character:
        """A veteran who was left behind comes back before a recruit is taken."""
        present = [member for party in self.parties.values() for member in party]
        names = {member.name for member in present}
        waiting = (c for c in self._on_call(self._side) if c.kind == kind and c.name not in names)
        return next(waiting, None) or hire(self._catalogue, kind, present)

    def _turn_to(self, side: int) -> None:
        self._side, self._chosen = side, 0

    def _hire(self, hero: Character) -> None:
        sound.play("coin")
        self._chosen = len(self.parties[self._side])
        self.parties[self._side].append(hero)

    def _refit(self, outfit: Character) -> None:
        self.parties[self._side][self._chosen] = outfit

    def _dismiss(self) -> None:
        party = self.parties[self._side]
        del party[self._chosen]
        self._chosen = max(0, min(self._chosen, len(party) - 1))


def side_tabs(sides: Collection[int], chosen: int, choose: Callable[[int], object]) -> ui.Node | None:
    """For a panel's title bar. There are none for a single side."""
    tabs = (ui.Tab(side, side_name(side), ui.Badge(side)) for side in sides)
    return ui.tabs("side", tabs, chosen, choose, 13).size(244, 25) if len(sides) > 1 else None
