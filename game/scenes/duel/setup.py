"""Setting up a quick duel: who fights whom, and who plays the foe."""

from collections.abc import Iterator
from functools import partial
from itertools import starmap

from game import ui
from game.content.duel.catalogue import load_catalogue
from game.content.duel.match_options import CAPTAIN, TABLE, usual_rivals
from game.match.duel import quick_duel
from game.match.match_options import PLAYER, OptionSheet
from game.render.vessels import vessel_picture
from game.rules.duel.bout import HAND
from game.rules.duel.cards import card_of
from game.rules.duel.catalogue import Rival
from game.rules.duel.quick import ATTACKER, DEFENDER, SIDES
from game.scenes.app import App
from game.scenes.duel.heads import head
from game.scenes.duel.how_to_play import HowToPlay
from game.scenes.duel.tokens import Token
from game.scenes.duel.trick_wording import habit_tip, order_tip
from game.scenes.duel.wording import card_tip, figure_tip
from game.scenes.parts.setup_screen import SetupScreen
from game.scenes.session import begin, new_seed
from game.scenes.theatres import flow_of
from game.ui.theme import GLEAM, RAISED, SIDE_TEXT
from game.words import tr, tr_later


class Setup(SetupScreen):
    start_name, start_label = "begin", tr_later("To arms")
    table, remembered_as, own_options = TABLE, "duel", (PLAYER, CAPTAIN)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._catalogue = load_catalogue()
        self.picks.turn_to(OptionSheet(TABLE, usual_rivals()))
        self.options_changed()
        self._pagers = {side: ui.Pager(f"rivals {side}", rows=2, columns=6) for side in SIDES}
        for side, pager in self._pagers.items():
            pager.turn_to(list(self._catalogue.rivals).index(self.rivals[side]))

    @property
    def rivals(self) -> dict[int, str]:
        return dict(zip(SIDES, self.picks.scenario, strict=True))

    def beside_back(self) -> ui.Node:
        return self.help_button(HowToPlay)

    def content(self) -> ui.Node:
        foot = ui.Row(
            self.opponent_panel(tr("The foe is played by")).wide(360),
            ui.Column(
                ui.Row(ui.Heading(tr("Card duel"), 44, halo=True).grow(), self._gauntlet()).pad(8).grow(),
                ui.Panel(self.options_bar(), inset=(12, 8)),
            ).grow(),
            self.buttons().wide(360).align(y=ui.BOTTOM),
        )
        return ui.Column(ui.Row(*map(self._side, SIDES), gap=10, even=True).grow(), foot, gap=10).pad(12, 12)

    def _gauntlet(self) -> ui.Node:
        tip = ui.Tip(
            tr("The gauntlet"), (tr("A row of foes, with wear carried over and a reward after each."),)
        )
        why_not = (
            "" if any(not one.wild for one in self._catalogue.rivals.values()) else tr("There is no captain.")
        )
        control = ui.Control(
            "gauntlet",
            lambda: self.app.open(lambda: flow_of("gauntlet").setup(self.app)),
            tip=tip,
            why_not=why_not,
        )
        return ui.Button(control, tr("The gauntlet"), 22, primary=True).size(220, 56).align(y=ui.CENTRE)

    def _side(self, side: int) -> ui.Node:
        rivals = self._catalogue.rivals
        rival = rivals[self.rivals[side]]
        vessel = vessel_picture(rival.picture, _livery(rival, side), facing_left=side == DEFENDER).image
        pager = self._pagers[side]
        tiles, pages = pager.grid(list(rivals), partial(self._tile, side=side)), pager.buttons()
        picture = ui.Column(ui.Image(vessel).grow(), pages and pages.align(ui.RIGHT))
        chosen = ui.Row(self._facts(rival, side).wide(236).pad(left=6), picture.grow(), gap=0)
        usual = tr("Your captain") if [side] == self.picks.people[:1] else tr("The foe")
        title, note = self.picks.names.get(side, usual), tr("leads first") if side == ATTACKER else ""
        return ui.Panel(chosen.grow(), tiles, title=title, note=note, inset=(16, 12))

    def _tile(self, name: str, side: int) -> ui.Node:
        rival, choose = self._catalogue.rivals[name], partial(self.pick, CAPTAIN.key_of(side), name)
        control = ui.Control(f"{name} {side}", choose, tip=ui.Tip(tr(rival.name)))
        face = ui.Image(head(rival.portrait, _livery(rival, side)))
        chosen = name == self.rivals[side]
        return ui.Tile(
            control, ui.Stack(face, not chosen and ui.Fill(RAISED, 60)), chosen=chosen, inset=(4, 4)
        )

    def _facts(self, rival: Rival, side: int) -> ui.Node:
        def figure(word: str) -> ui.Node:
            tip = figure_tip(word)
            shown = ui.figure(tip.title, str(getattr(rival, word)), size=24)
            return ui.Plate(shown, colour=RAISED, inset=(0, 5)).tip(f"{word} {side}", tip)

        def aboard(number: int, kind: str) -> ui.Node:
            card = card_of(self._catalogue, kind)
            row = ui.Row(Token(card.colour, 11), ui.Text(tr(card.name), 16), gap=8)
            return row.tip(f"card {side} {number}", card_tip(card))

        about = tr("Its cards lie face up") if rival.wild else f"{tr(rival.ship)}, {tr(rival.owner)}"
        return ui.Column(
            ui.Heading(tr(rival.name), 28),
            ui.Text(about, 15, SIDE_TEXT[_livery(rival, side)]),
            ui.Row(*map(figure, ("durability", "power", "armour")), even=True).pad(y=8),
            ui.Caption(tr("Always aboard")),
            *starmap(aboard, enumerate(rival.cards[:HAND])),
            not rival.wild
            and len(rival.cards) < self._catalogue.tuning.cards_aboard
            and ui.Note(tr("and others, dealt by lot")),
            *self._conduct(rival, side),
            gap=4,
        )

    def _conduct(self, rival: Rival, side: int) -> Iterator[ui.Node]:
        if rival.order:
            order = self._catalogue.orders[rival.order]
            words = tr("Order: {order}", order=tr(order.name))
            yield ui.Bold(words, 15, GLEAM).tip(f"order {side}", order_tip(order))
        if rival.habit:
            habit = self._catalogue.habits[rival.habit]
            words = tr("Habit: {habit}", habit=tr(habit.name))
            yield ui.Bold(words, 15, GLEAM).tip(f"habit {side}", habit_tip(habit))

    def start(self) -> None:
        rivals = self.rivals
        match = quick_duel(
            rivals[ATTACKER], rivals[DEFENDER], self.picks.seats, self.picks.seed_or(new_seed())
        )
        match.agree(self.picks.agreed | {CAPTAIN.key_of(side): rivals[side] for side in SIDES})
        self.picks.remember()
        begin(self.app, match)


def _livery(rival: Rival, side: int) -> int:
    return 0 if rival.wild else side
