"""A map's own triggers, when it is chosen from its theatre's menu."""

from game.scenes.dialog import Dialog
from tests.campaign import saga


def open_subscreen(player, home, triggers):
    (folder := home / "maps").mkdir()
    saga.field(folder, triggers="talk.toml", order=0)
    (folder / "talk.toml").write_text(triggers)
    player.press("ground", "land")


def test_they_fire_in_the_battle(player, home):
    open_subscreen(
        player, home, '[[triggers]]\nwhen = "start"\nthen = [{ do = "objective", text = "Hush." }]'
    )
    view = player.app.session.match.view(1)
    assert view.scene.objective == "Hush."
    assert view.field.battle.fighters(1)


def test_faulty_ones_are_reported(player, home):
    open_subscreen(player, home, '[[triggers]]\nwhen = "soon"\nthen = []')
    assert isinstance(player.scene, Dialog) and player.app.session is None
