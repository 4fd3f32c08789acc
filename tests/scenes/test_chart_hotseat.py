from game.content.folders import MAPS
from game.content.theatres import load_map
from game.rules.sea.sailing.ship import Stowed
from game.scenes.duel.report import ReportPopup
from game.scenes.hand_over import HandOver
from game.scenes.sea.chart_scene import ChartScene
from game.scenes.sea.flow import quick_match
from game.scenes.session import begin
from tests.scenes.sailor import Sailor
from tests.sea.charts import Game, data

APART = """
    1.s.......{}.......#.....S.2
    ..................#.......#
    ..................#.......#
"""


def pictures_of_the_hand_over(first_turn, hidden):
    game = Game(APART.format(hidden), foggy=True)
    sailor = Sailor().embark(game)
    sailor.take_over()
    first_turn(sailor)
    sailor.end_turn()
    sailor.until_in(HandOver)
    sailor.point((640, 300))
    pictures = [sailor.pixels()]
    sailor.take_over()
    for _ in range(3):
        pictures.append(sailor.pixels())
        sailor.wait()
    assert isinstance(sailor.scene, ChartScene) and sailor.scene.side == 2
    sailor.key("l")
    pictures.append(sailor.pixels())
    sailor.app.saver.finish()
    return pictures


def roam(sailor):
    sailor.click_cell((8, 2))
    sailor.until_orders()
    sailor.drag((700, 300), (420, 350))
    sailor.scroll(up=1)
    sailor.wait(7)


def test_the_picture_during_and_after_a_hand_over_tells_nothing_of_the_last_player():
    idle = pictures_of_the_hand_over(lambda sailor: None, ".")
    busy = pictures_of_the_hand_over(roam, "#")
    assert [one == other for one, other in zip(idle, busy, strict=True)] == [True] * 5
    assert len(set(idle)) > 3


def challenged(spare_cards):
    """The second player, as they sit down to answer the first card."""
    game = Game("fF..")
    ship = game.first()
    ship.cards = (ship.cards[0], *(Stowed(kind, 1) for kind in spare_cards))
    sailor = Sailor().embark(game)
    sailor.take_over()
    sailor.key("q", "return", "return")
    sailor.until_card_or_report()
    sailor.key("1")
    sailor.take_over()
    sailor.point((4, 4))
    assert sailor.until_card_or_report()
    return sailor


def test_a_duel_between_two_people_shows_only_the_backs_of_unplayed_cards():
    kinds = sorted(data()[1].cards)
    assert challenged(kinds[:2]).pixels() == challenged(kinds[-2:]).pixels()


def test_both_people_get_the_report_of_their_duel():
    sailor = challenged(sorted(data()[1].cards)[:2])
    while sailor.until_card_or_report():
        side = sailor.scene.side
        sailor.play_a_card()
        if sailor.match.view(side).world.fight and sailor.match.pending().side != side:
            sailor.take_over()
    last = sailor.scene.side
    sailor.press("Continue")
    if last == 1:
        sailor.until_orders()
        sailor.end_turn()
    sailor.take_over()
    assert isinstance(sailor.scene, ReportPopup)
    sailor.app.saver.finish()


def test_four_people_each_come_back_to_their_own_camera():

    sailor = Sailor()
    begin(sailor.app, quick_match(load_map(MAPS / "sea" / "four-winds.tmx"), "hotseat", 1))
    sailor.wait()
    seats = []
    for _ in range(5):
        sailor.take_over()
        seats.append((sailor.scene.side, sailor.scene.board.camera))
        sailor.end_turn()
    assert [side for side, _ in seats] == [1, 2, 3, 4, 1]
    assert len({camera.centre for _, camera in seats}) == 4 and seats[0][1] is seats[4][1]
    sailor.app.saver.finish()
