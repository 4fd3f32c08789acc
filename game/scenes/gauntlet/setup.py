"""Setting out on a gauntlet: the captain, and the best results so far."""

from functools import partial

from game import ui
from game.content.duel.catalogue import load_catalogue
from game.content.gauntlet.match_options import CAPTAIN, TABLE
from game.content.gauntlet.results import read_results
from game.match.gauntlet import SPEC, new_gauntlet
from game.match.match_options import PLAYER, OptionSheet
from game.render.vessels import vessel_picture
from game.rules.duel.bout import HAND
from game.rules.gauntlet import run, theatre
from game.rules.gauntlet.road import captains
from game.scenes.app import App
from game.scenes.duel.card_face import CardFace
from game.scenes.duel.heads import head
from game.scenes.duel.wording import card_tip
from game.scenes.gauntlet.how_to_play import HowToRun
from game.scenes.gauntlet.panels import ship_panel
from game.scenes.gauntlet.results_panel import results_panel
from game.scenes.parts.setup_screen import SetupScreen
from game.scenes.session import begin, new_seed
from game.ui.theme import BRIGHT
from game.words import tr, tr_later


class GauntletSetup(SetupScreen):
    start_name, start_label = "begin", tr_later("Set sail")
    table, remembered_as, own_options = TABLE, "gauntlet", (PLAYER, CAPTAIN)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._armoury, self._results = load_catalogue(), read_results()
        self.picks.turn_to(OptionSheet(TABLE, captains(self._armoury)[0]))
        self._pager = ui.Pager("captains", rows=1, columns=6)
        self._pager.turn_to(captains(self._armoury).index(self.picks.scenario))

    def beside_back(self) -> ui.Node:
        return self.help_button(HowToRun)

    def content(self) -> ui.Node:
        pitch = tr(
            "A row of foes, each harder than the last, and a great monster at the end. Damage and worn cards "
            "stay with you. After each victory, choose a card, a repair or a skill."
        )
        left = ui.Column(
            ui.Heading(tr("The gauntlet"), 44, halo=True).align(ui.CENTRE),
            ui.Panel(ui.Paragraph(pitch, 16, BRIGHT)),
            results_panel(self._results, 8).grow(),
            ui.Panel(self.options_bar(), inset=(12, 8)),
            self.buttons(),
        )
        return ui.Row(self._captain().grow(), left.wide(540), gap=10).pad(12, 12)

    def _captain(self) -> ui.Node:
        state = SPEC.open(self.picks.scenario, 0)
        view, rival = theatre.view(state, run.PLAYER), self._armoury.rivals[self.picks.scenario]
        own = view.scenario.attacker.aboard[: min(HAND, len(rival.cards))]
        cards = ui.Row(
            *(CardFace(card).wide(150).tip(f"card {at}", card_tip(card)) for at, card in enumerate(own))
        )
        vessel = ui.Image(vessel_picture(rival.picture, run.PLAYER).image)
        dealt = len(view.run.ship.hold) > len(own) and ui.Paragraph(tr("and others, dealt by lot"), 15)
        tiles, pages = self._pager.grid(captains(self._armoury), self._tile), self._pager.buttons()
        return ui.Panel(
            ui.Row(ship_panel(view, view.run.ship).wide(280).align(y=ui.CENTRE), vessel.grow()).grow(),
            ui.Row(cards, dealt and dealt.align(y=ui.CENTRE).grow(), gap=16),
            pages and pages.align(ui.RIGHT),
            tiles.tall(110),
            title=tr("Your captain"),
            inset=(16, 12),
        )

    def _tile(self, name: str) -> ui.Node:
        rival = self._armoury.rivals[name]
        control = ui.Control(name, partial(self.pick, CAPTAIN.key, name), tip=ui.Tip(tr(rival.name)))
        face = ui.Image(head(rival.portrait, run.PLAYER)).grow()
        return ui.Tile(control, face, chosen=name == self.picks.scenario, inset=(4, 4))

    def start(self) -> None:
        self.picks.remember()
        begin(self.app, new_gauntlet(self.picks.scenario, self.picks.seed_or(new_seed()), {}))
