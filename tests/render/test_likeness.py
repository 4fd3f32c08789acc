import pytest

from game.render.figures import PORTRAITS, likeness, portrait
from game.render.picture_files import picture_at
from game.rules.ground.scenario import Placement


@pytest.mark.parametrize(("name", "face"), [("Captain Maren", "maren"), ("Marshal Kessarin", "marshal")])
def test_a_story_character_has_the_same_face_on_the_field_as_in_dialogue(name, face):
    assert likeness(Placement("knight", 1, (0, 0), name=name), 1) is picture_at(PORTRAITS / f"{face}.png")


@pytest.mark.parametrize("name", ["", "Aldous", "../title"])
def test_anyone_else_has_the_face_of_their_kind(name):
    assert likeness(Placement("knight", 1, (0, 0), name=name), 2) is portrait("knight", 2)
