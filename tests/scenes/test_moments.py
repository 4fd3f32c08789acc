"""Entrances, the last blow, paintings, faces, and what sides are called."""

import pygame
import pytest

from game.content.folders import MAPS, SPRITES
from game.content.ground.catalogue import load_catalogue
from game.content.looks import backdrop_of, climate_of
from game.content.mods.choice import use_exactly
from game.content.reports import reports
from game.content.sea.catalogue import load_catalogue as sea_catalogue
from game.content.theatres import load_map
from game.render.figures import own_figure
from game.render.picture_files import picture_at
from game.render.sea.renderer import ChartRenderer
from game.render.vessels import own_bust
from game.rules.campaign.cues import Line
from game.rules.ground.commands import Use
from game.rules.ground.unit import recruit
from game.scenes.campaign.dialogue import speaker_of
from game.scenes.ground.side_names import side_names
from game.ui.theme import side_name
from tests.campaign import saga
from tests.mods.making import duel_map, errors, mod, square
from tests.scenes.campaigner import open_saga, storm
from tests.scenes.ground import fight


def warnings(path):
    return [fault.message for report in reports(path) for fault in report.warnings]


def plan_of(loaded):
    renderer = ChartRenderer(loaded.scenario.chart, ["sea"], (), loaded.tiled)
    return pygame.image.tobytes(renderer.minimap((40, 25)), "RGB")


def magnified(scene):
    screen = pygame.Surface((100, 100))
    screen.fill("white", (45, 45, 10, 10))
    scene.board.close_up.draw(screen, lambda spot: (50, 50))
    return screen.get_at((43, 50)) == pygame.Color("white")


@pytest.mark.parametrize("motion", [True, False])
def test_a_boss_enters_once_and_can_be_skipped(player, motion):
    player.app.prefer(motion=motion)
    scene = fight(player, "A . . X", catalogue=load_catalogue(), A="knight", X="marshal")
    scene.timeline.advance(1.5)
    assert scene.entering and not scene.awaits_orders and magnified(scene) == motion
    player.key("return")
    player.wait(2)
    assert scene.awaits_orders and not scene.entering and not magnified(scene)


@pytest.mark.parametrize(("picture", "last"), [("A . . X", True), ("A . . X . . . Y", False)])
def test_only_the_blow_that_ends_a_battle_is_dwelt_on(player, picture, last):
    scene = fight(
        player,
        picture,
        catalogue=load_catalogue(),
        A="mage",
        **dict.fromkeys(set(picture) & set("XY"), "raider"),
    )
    scene.match._state.battle.units[1].hp = 1
    scene.look_again()
    scene.give(Use(0, "fireball", (3, 0)))
    slowed_and_near = []
    while scene.timeline.busy:
        scene.timeline.advance(0.02)
        slowed_and_near.append(scene.board.close_up.pace < 1 and magnified(scene))
    assert not scene.view.battle.units[1].fighting and any(slowed_and_near) == last


def test_a_chapter_shows_its_painting(player, tmp_path):
    open_saga(player, tmp_path, 'picture = "Keel_Falling"\nbriefing = [["", "Soon."]]')
    player.look()
    corner = (1100, 0, 180, 300)
    shown, painting = player.app.canvas.screen, picture_at(SPRITES / "story" / "keel_falling.png")
    assert (
        pygame.transform.average_color(shown, corner)[:3]
        == pygame.transform.average_color(painting, corner)[:3]
    )


def test_a_line_chooses_a_mood_and_falls_back_on_the_plain_face(tmp_path):
    script = saga.SCRIPT.replace('{ name = "Mara" }', '{ name = "Mara", portrait = "maren" }')
    story = saga.Saga(
        saga.write(tmp_path, script=script.replace('wall."', 'wall.", "Angry"'))
    ).view.progress.story
    (line,) = story.script.battles["fort"].briefing
    assert speaker_of(story, line)[1] is picture_at(SPRITES / "portraits" / "maren-angry.png")
    assert speaker_of(story, Line("mara", "", "bored"))[1] is picture_at(SPRITES / "portraits" / "maren.png")


def test_check_resolves_the_names_of_looks(tmp_path):
    more = 'picture = "tide_gage"\nbriefing = [["mara", "Hm.", "angy"], ["mara", "Ha.", "glad"]]'
    path = saga.write(tmp_path, more, script='defeat_picture = "weathercok"' + saga.SCRIPT, climate="artic")
    saga.board(tmp_path, backdrop="eclips")
    said = " ".join(warnings(path))
    for meant in ("tide_gauge", "angry", "weathercock", "arctic", "eclipse"):
        assert f'"{meant}"?' in said
    assert "glad" not in said and not errors(path)


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ('sea = ["#000000"]', "give it 7"),
        (f"sand = {['red'] * 8}", "like"),
        ("scenery.oke = 'palm'", "oak"),
    ],
)
def test_a_faulty_climate_is_named(tmp_path, entry, said):
    (fault,) = errors(mod(tmp_path, {"data/lands/climates.toml": f"[odd]\n{entry}"}))
    assert "climates.toml" in fault and said in fault


def test_a_climate_changes_the_picture_and_not_the_game(tmp_path):
    mild, cold = (load_map(saga.chart(tmp_path, **stated)) for stated in ({}, {"climate": "arctic"}))
    assert mild.scenario == cold.scenario and climate_of(cold.tiled).sea
    assert plan_of(mild) != plan_of(cold)


def test_no_two_stock_boards_share_a_backdrop():
    boards = [*(MAPS / "fleet").glob("*.tmx"), *(MAPS / "campaign").glob("*.tmx")]
    skies = [backdrop_of(load_map(one).tiled) for one in boards if "orbit.tsx" in one.read_text("utf-8")]
    assert None not in skies and len(set(skies)) == len(skies) >= 10


def test_every_stock_captain_and_leader_has_a_face():
    data = sea_catalogue()
    names = [name for captain in data.captains.values() for name in captain.names]
    names += ["Maren", *(leader.name for leader in data.leaders.values())]
    assert [name for name in names if not own_bust(name, "")] == []


def test_a_named_hero_has_her_own_figure_until_a_mod_redraws_her_class(tmp_path):
    maren, anna = (recruit(load_catalogue(), "knight", name=name) for name in ("Maren", "Anna Roe"))
    assert [own_figure(*one) for one in ((maren, 2), (anna, 1))] == ["knight-maren", None]
    pictures = ("units/knight", "units/knight-anna", "vessels/busts/captain_1")
    use_exactly([mod(tmp_path, {f"sprites/{name}.png": square("red", (174, 224)) for name in pictures})])
    assert (own_figure(maren, 1), own_figure(anna, 2)) == (None, "knight-anna")
    assert own_bust("Rook Adair", "captain_1") == "captain_1"


def test_a_ground_map_names_a_side(tmp_path):
    scenario = load_map(duel_map(tmp_path / "a.tmx", side_2="Dike Watch")).scenario
    assert side_names(scenario) == {1: "Tideward", 2: "Dike Watch"}


def test_a_storys_battle_names_the_enemy(player, tmp_path):
    open_saga(player, tmp_path, script=saga.SCRIPT.replace('"fort.tmx"', '"fort.tmx"\nenemy = "Fort Guard"'))
    storm(player)
    assert side_name(2) == "Fort Guard" and side_name(1) != "Blue"
