"""The town, research and diplomacy screens, and the prompt for an offer."""

import pytest
from msgspec.structs import replace

from game.content.duel.catalogue import load_catalogue as load_armoury
from game.content.sea.catalogue import load_catalogue
from game.match.match import Match
from game.match.sea import SPEC
from game.match.spec import PERSON
from game.rules.sea.chart import Chart
from game.rules.sea.commands import Answer, EndTurn
from game.rules.sea.diplomacy.record import record_deed
from game.rules.sea.diplomacy.treaty import deal, pact, peace
from game.rules.sea.events import Answered, TreatyEnded
from game.rules.sea.fog import take_note
from game.rules.sea.land import Land, Plot
from game.rules.sea.opening import open_game
from game.rules.sea.scenario import Placement, Scenario, TownSite
from game.rules.sea.towns.schedule import schedule
from game.scenes.hand_over import HandOver
from game.scenes.sea.chart_scene import ChartScene
from game.scenes.sea.port.harbour import Harbour
from game.scenes.sea.realm.diplomacy import DiplomacyScreen
from game.scenes.sea.realm.offer import OfferPrompt
from game.scenes.sea.realm.research import ResearchScreen
from game.scenes.sea.realm.terms import dealings, given_and_got
from game.scenes.sea.realm.town import TownScreen
from game.scenes.session import begin
from tests.scenes.port_calls import Call

HOME, UPLAND = 0, 1


def realm(gold=1000, **settings):
    """Home is a port with iron, and Upland has no road. Side 2 has horses."""
    catalogue, road = load_catalogue(), frozenset({"road"})
    plots = {(2, 3): Plot(road, "iron"), (14, 3): Plot(road, "horses")}
    scenario = Scenario(
        title="Realms", factions=3, objective="points", round_limit=30,
        chart=Chart.drawn(("sea", "plains"), [*[["plains"] * 24] * 5, *[["sea"] * 24] * 2]),
        land=Land.bare(list(catalogue.resources), 24, 7).altered(plots),
        towns=(
            TownSite(name="Home", cell=(2, 4), side=1, capital=True, citizens=3),
            TownSite(name="Upland", cell=(7, 1), side=1, citizens=2),
            TownSite(name="Second", cell=(14, 4), side=2, capital=True, citizens=3),
            TownSite(name="Third", cell=(22, 4), side=3, capital=True, citizens=3),
        ),
        placements=(
            Placement(kind="militia", side=1, cell=(2, 4)),
            *(Placement(kind="sloop", side=side, cell=(x, 4)) for side, x in ((1, 2), (2, 14), (3, 22))),
        ),
        **settings,
    )  # fmt: skip
    state = open_game(catalogue, load_armoury(), scenario, 1)
    state.world.factions[1].gold = gold
    return state


def feud():
    """Side 1 is at war with side 2, and has given it cause."""
    state = realm(gold=2000, at_war=True)
    for act, count in (("shelled", 5), ("killed", 2), ("treaty_broken", 1), ("challenged", 2), ("gift", 2)):
        record_deed(state.world, act, 1, 2, count)
    return state


class Audience(Call):
    def open(self, state, screen=None, *details, rival="easy"):
        self.match, app = Match(SPEC, state, {2: rival, 3: "easy"}, 1), self.player.app
        begin(app, self.match)
        while isinstance(app.scene, HandOver):
            self.player.wait(10)
            self.player.key("return")
        if screen:
            app.push(screen(app, app.scene, *details))
        self.player.wait()

    @property
    def town(self):
        return self.view.world.town(HOME)


@pytest.fixture(params=["mouse", "keys"])
def call(request, player):
    return Audience(player, request.param == "keys")


@pytest.fixture
def clicks(player):
    return Audience(player, by_keys=False)


def test_the_queue_is_added_to_reordered_cut_and_undone(call):
    call.open(realm(), TownScreen, HOME)
    call.press("make militia", "make engineer", "artillery", "make catapult", "sooner 2")
    assert call.town.queue == ("militia", "catapult", "engineer")
    call.press("remove 0")
    assert call.town.queue == ("catapult", "engineer")
    call.press("undo")
    assert call.town.queue == ("militia", "catapult", "engineer")


def test_all_eleven_guns_are_shown_and_each_lack_is_named(clicks, player):
    clicks.open(realm(technologies=("drill",)), TownScreen, HOME)
    assert "horses" in clicks.why_not("make dragoons").lower()
    assert "Gunpowder" in clicks.why_not("make musketeers")
    assert "make duskblades" not in player.controls
    player.key("2")
    assert sum(name.startswith("make ") for name in player.controls) == 11


def test_one_key_takes_the_advice_and_an_empty_town_is_told_to_man_itself(clicks, player):
    clicks.open(realm(), TownScreen, HOME)
    player.key("o", "d", "o")
    assert clicks.town.queue == ("granary",)
    assert clicks.view.world.town(UPLAND).queue == ("militia",)


def test_hurrying_costs_gold_and_minting_silences_the_town(clicks):
    clicks.open(realm(), TownScreen, HOME)
    clicks.press("mint")
    assert clicks.town.minting
    clicks.press("make militia")
    assert clicks.why_not("hurry") == "It will be ready next turn anyway."
    clicks.press("remove 0", "buildings", "make barracks", "hurry")
    assert (clicks.gold, clicks.town.stock) == (1000 - 270, 18)


def test_what_is_cheaper_outright_is_bought_and_not_hurried(clicks):
    clicks.open(realm(), TownScreen, HOME)
    clicks.press("ships", "make galleon", "buildings", "make market", "hurry", "hurry")
    assert (clicks.gold, clicks.town.queue, clicks.town.buildings[-1]) == (1000 - 650 - 240, (), "market")
    assert clicks.view.fleet[-1].kind == "galleon"


def test_the_queue_is_ready_in_the_turns_that_it_promised(clicks, player):
    clicks.open(realm(), TownScreen, HOME)
    clicks.press("ships", "make sloop", "artillery", "make catapult")
    turns = schedule(clicks.view.world, clicks.town)[-1]
    while clicks.town.queue:
        if clicks.match.waits_for_ai:
            clicks.match.think()
        else:
            clicks.match.give(Answer(accept=False) if clicks.view.world.offer else EndTurn())
    assert clicks.view.world.round == 1 + turns > 2


def test_a_stalled_queue_names_the_resource(clicks, player):
    state = realm(technologies=("drill",))
    state.world.put_town(replace(state.world.town(HOME), queue=("dragoons",)))
    take_note(state.world, 1, [((2, 4), 1)])
    clicks.open(state, TownScreen, HOME)
    assert "horses" in player.controls["making"].why_not.lower()
    assert not player.controls["resource iron"].why_not
    assert player.controls["resource horses"].why_not.startswith("Not connected")


def test_the_garrison_tells_the_parts_of_its_defence(call, player):
    call.open(realm(), TownScreen, HOME)
    call.press(f"troop {call.view.army[0].id}")
    palace = call.view.world.catalogue.buildings["palace"].shelter
    assert f"Terrain 10, Best building {palace}," in player.scene.controls.attended.tip.lines[1]


def test_town_and_port_lead_to_each_other_and_an_inland_town_has_no_port(clicks, player):
    clicks.open(realm(), TownScreen, HOME)
    player.key("i")
    assert isinstance(player.scene, Harbour)
    player.key("i")
    clicks.press("previous town")
    assert clicks.why_not("port") == "Upland lies inland."
    player.key("escape")
    assert isinstance(player.scene, ChartScene)


def test_a_technology_is_bought_after_those_it_needs_and_stands_to_their_right(call, player):
    call.open(realm(), ResearchScreen)
    assert "Masonry" in call.why_not("research engineering")
    call.press("research masonry", "research engineering")
    assert set(call.view.faction.technologies) == {"masonry", "engineering"}
    call.press("undo")
    assert call.gold == 1000 - call.view.world.catalogue.technologies["masonry"].price
    for name, technology in call.view.world.catalogue.technologies.items():
        for earlier in technology.requires:
            assert (
                player.controls[f"research {earlier}"].rect.right < player.controls[f"research {name}"].rect.x
            )


def test_war_is_declared_only_after_a_warning_that_names_the_pact(call, player):
    state = realm()
    state.world.treaties = (pact(2, 3),)
    call.open(state, DiplomacyScreen)
    call.press("war")
    assert state.world.factions[3].name in player.scene._text
    player.key("return")
    assert not call.view.world.at_war(1, 2)
    call.press("war", "Declare war")
    assert call.view.world.at_war(1, 2)
    assert "only just begun" in call.why_not("peace")


@pytest.mark.parametrize(("haggling", "agreed"), [((), True), (("gold -10",), False)])
def test_the_price_that_a_leader_names_is_the_least_that_it_takes(call, player, haggling, agreed):
    call.open(feud(), DiplomacyScreen)
    call.press("peace", "ask", *haggling, "offer")
    player.until(lambda: not call.view.world.offer)
    assert call.view.world.at_war(1, 2) != agreed
    assert (call.view.faction.gold < 2000) == agreed


def test_an_ai_answers_while_the_screen_stays_open(clicks, player):
    clicks.open(realm(), DiplomacyScreen)
    assert clicks.why_not("buy coal")
    clicks.press("buy horses")
    player.until(lambda: not clicks.view.world.offer)
    player.wait()
    (answer,) = (event for event in clicks.match.events(1) if isinstance(event, Answered))
    assert answer.treaty == deal(2, 1, "horses")
    assert isinstance(player.scene, DiplomacyScreen)
    assert clicks.why_not("pact")


def test_a_deal_and_a_pact_in_force_are_ended_by_their_own_buttons(call):
    state = realm()
    state.world.treaties = (deal(1, 3, "iron"), pact(1, 3))
    call.open(state, DiplomacyScreen)
    call.press("rival 3", "sell iron")
    assert call.view.world.treaties == (pact(1, 3),)
    call.press("pact")
    assert call.view.world.treaties == ()
    call.press("undo")
    assert call.view.world.treaties == (pact(1, 3),)


def test_a_lapsed_deal_says_why_and_terms_are_told_from_ones_own_side(clicks):
    clicks.open(realm())
    ((words, _),) = dealings(clicks.view, 2, [TreatyEnded(deal(2, 1, "horses"), "supply_cut")])
    assert words == "The purchase of horses ended: the seller's supply was cut."
    given, got = given_and_got(clicks.view, deal(2, 1, "horses"))
    assert (given.words, got.words) == ("8 gold a round.", "Horses in all your towns.")


@pytest.mark.parametrize("answer", ["accept", "decline"])
def test_an_offer_waits_for_its_answer(call, player, answer):
    state = realm(at_war=True)
    state.world.turn, state.world.offer = 2, peace(1, 2)
    call.open(state)
    player.key("escape")
    assert isinstance(player.scene, OfferPrompt)
    call.press(answer)
    assert Answered(1, peace(1, 2), answer == "accept") in call.match.events(1)


def test_an_offer_to_another_person_hands_over_the_keyboard(clicks, player):
    clicks.open(realm(), DiplomacyScreen, rival=PERSON)
    clicks.press("pact")
    assert isinstance(player.scene, HandOver)
    player.wait(10)
    player.key("return")
    if not isinstance(player.scene, OfferPrompt):
        player.key("escape")
    player.key("1")
    assert pact(1, 2) in clicks.view.world.treaties
