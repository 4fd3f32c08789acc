"""What the screens tell a player before and after a landing."""

from msgspec.structs import replace

from game.content.games import load_game
from game.match.campaign import new_campaign
from game.rules.campaign.commands import OnField
from game.rules.ground.commands import EndTurn, Move
from game.scenes.campaign.battles import FieldBattle
from game.scenes.campaign.briefing import Briefing
from game.scenes.campaign.chart import Chart
from game.scenes.campaign.choice import ChoicePage
from game.scenes.campaign.takings import takings_of
from game.scenes.session import begin
from tests.campaign import saga
from tests.scenes.campaigner import open_saga, ready, storm, war

RESCUE = """
[[battles.fort.triggers]]
when = "start"
then = [{ do = "objective", text = "Ise must live." }]
"""


def fort_with(keys):
    return saga.SCRIPT.replace("[battles.fort]", f"[battles.fort]\n{keys}")


def test_the_forecast_gives_the_storys_objective_and_a_side_missions_reward(player, tmp_path, on_screen):
    script = fort_with("optional = true")
    open_saga(player, tmp_path, RESCUE, script=script)
    ready(player, Chart)
    offer = "A side mission: losing it is no setback. If you win: +200 gold."
    assert offer in player.controls["site fort"].tip.lines
    player.press("land")
    words = on_screen()
    assert offer in words and "Ise must live." in words


def test_an_injury_shows_beside_a_level_that_must_wait_for_port(player, tmp_path, on_screen):
    match = new_campaign(load_game(saga.write(tmp_path)), {2: "easy"}, 1)
    company = match._state.companies[1]
    mara, finn = company.party
    mara = replace(mara, wounds=9, injury=9, character=replace(mara.character, experience=100))
    company.party = mara, finn
    begin(player.app, match)
    ready(player, Chart)
    player.key("c")
    words = on_screen()
    assert "Level up!" in words and "Injured" in words
    player.press("builds")
    assert "The flagship must be in port." in on_screen()


def test_a_debrief_does_not_call_an_injured_hero_healed(tmp_path):
    game = saga.Saga(
        saga.write(tmp_path, script=fort_with('reward = [{ do = "reward", gold = 1, heal = true }]'))
    )
    game.storm()
    mara, _, *foes = game.state.field.units
    game.fell(mara, *foes)
    game.match.give(OnField(EndTurn()))
    events = game.match.events(1, len(game.match.steps) - 1)
    told = [one.words for one in takings_of(game.view, game.view.page.result, events)]
    assert "Injured for two more victories: Mara" in told
    assert [one for one in told if "healed" in one] == ["All is healed and repaired, but for injuries"]


def test_a_briefing_names_who_stays_aboard_and_the_price_of_a_defeat(player, tmp_path, on_screen):
    open_saga(player, tmp_path, script=fort_with("optional = true\nretry = { levels = 1 }"))
    ready(player, Chart)
    player.press("land", "member 1", "land")
    player.until_in(Briefing)
    words = on_screen()
    assert "Finn stays aboard" in words and "Each defeat here: +1 enemy level." in words


def test_an_answer_says_what_it_adds_to_a_shown_variable_and_enter_does_not_give_it(
    player, tmp_path, on_screen
):
    more = """prologue = [{ do = "choice", title = "Well?", lines = [["mara", "Well?"]], answers = [
        { text = "Yes", then = [{ do = "add", name = "trust", by = 2 }, { do = "add", name = "secret" }] },
        { text = "No" },
    ] }]
    [variables.trust]
    name = "Trust"
    """
    open_saga(player, tmp_path, more)
    ready(player, ChoicePage)
    player.key("return", "return", "return")
    assert "Trust +2" in on_screen() and not war(player).progress.decisions
    player.key("1", "e")
    ready(player, Chart)
    assert "Trust: 2" in on_screen()


def test_the_camera_brings_a_hero_out_from_under_a_lesson(player, tmp_path):
    lesson = '{ do = "lesson", text = "Guard.", until = "guard" }'
    open_saga(player, tmp_path, f'[[battles.fort.triggers]]\nwhen = "round"\nround = 1\nthen = [{lesson}]')
    storm(player)
    ready(player, FieldBattle)
    scene, cell = player.scene, player.scene.view.battle.units[0].cell
    camera = scene.board.camera
    camera.bounds = camera.bounds.inflate(0, 2000)  # so small a field could not be panned that far
    camera.pan(0, scene.board.pixel_of(cell)[1] - 60)
    player.wait(30)
    assert scene.board.pixel_of(cell)[1] < scene.log.top, "the player's own panning is left alone"
    scene.give(Move(1, (1, 3)))
    player.wait(120)
    assert scene.board.pixel_of(cell)[1] > scene.log.top + 40
