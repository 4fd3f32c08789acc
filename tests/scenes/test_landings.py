"""What the screens tell a player before and after a landing."""

from msgspec.structs import replace

from game.content.games import load_game
from game.match.campaign import new_campaign
from game.rules.campaign.commands import OnField
from game.rules.ground.commands import EndTurn
from game.scenes.campaign.chart import Chart
from game.scenes.campaign.takings import takings_of
from game.scenes.session import begin
from tests.campaign import saga
from tests.scenes.campaigner import open_saga, ready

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
