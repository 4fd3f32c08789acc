"""Traits as a modder meets them: in the manual, in `check`, and in the game's own words."""

import re
from pathlib import Path

import pytest

from game.content.ground.catalogue import catalogue_with
from game.content.mods.choice import use_exactly
from game.rules.ground.combat.aim import aim
from game.scenes.encyclopedia.ground import book
from game.scenes.ground.trait_wording import sentences
from game.words import speak, spoken
from tests.boards import board, unit
from tests.mods.making import ENEMIES, errors, mod
from tests.traits.making import odd

PAGE = (Path(__file__).parents[2] / "docs" / "modding" / "traits.md").read_text("utf-8")
GUARD = 'then = [{ do = "guard" }]'


def test_the_manuals_mod_adds_a_trait_in_ten_lines(tmp_path):
    text = re.search(r"```toml\n(.*?)```", PAGE, re.S)[1]
    folder = mod(tmp_path, {ENEMIES: text})
    assert len(text.splitlines()) <= 10 and not errors(folder)
    catalogue = catalogue_with((folder,))

    def parts(picture):
        kinds = {name: "raider" if name in "XY" else "knight" for name in "ABXY" if name in picture}
        state = board(picture, catalogue=catalogue, **kinds)
        return [
            part
            for part in aim(state.battle, unit(state, "A"), unit(state, "X")).parts
            if part.name == "Shield wall"
        ]

    assert parts("A X Y") == [("Shield wall", "armour", 4)]
    assert parts("A X . Y") == parts("A X Y\n. B .") == []
    use_exactly([folder])
    article = next(one for one in book()["Enemies"] if one.topic == "ground/raider")
    assert f'"{article.text[-1]}"' in " ".join(PAGE.split())


@pytest.mark.parametrize(
    ("trait", "fault"),
    [
        (f'when = "hitt"\n{GUARD}', "hit"),
        (GUARD, "needs a moment"),
        (f'when = "hit"\n{GUARD}', "say on whom"),
        (f'when = "moved"\nif = [{{ is = "above" }}]\n{GUARD}', "no other party"),
        (f'when = "moved"\nif = [{{ is = "flankd" }}]\n{GUARD}', "flanked"),
        (f'when = "moved"\nif = [{{ is = "under", condition = "burnin" }}]\n{GUARD}', "burning"),
        (f'when = "moved"\nif = [{{ is = "standing", terrains = ["swampy"] }}]\n{GUARD}', "terrains.toml"),
        ('when = "death"\nthen = [{ do = "summon", kind = "hund" }]', "hound"),
        (
            'when = "death"\nthen = [{ do = "burst", effects = [{ do = "cure", condition = "x" }] }]',
            "conditions.toml",
        ),
        ('when = "death"\nthen = [{ do = "push", cells = 1 }]', "no direction"),
        ('when = "moved"\nthen = [{ do = "change", what = "bonus", by = 1 }]', "afflict a condition"),
        ('when = "attacking"\nthen = [{ do = "change", what = "dodge", by = 1 }]', 'on = "other"'),
        ('then = [{ do = "change", what = "base", by = 1 }]', '"base" is unknown'),
        ('if = [{ is = "moved" }]\nthen = [{ do = "be", what = "flying" }]', "whole battle"),
    ],
)
def test_check_names_the_fault_of_a_trait(tmp_path, trait, fault):
    (found,) = errors(mod(tmp_path, {ENEMIES: f"[[raider.traits]]\n{trait}"}))
    assert fault in str(found) and "raider.traits[0]" in str(found)


def test_a_sentence_is_written_from_the_data_and_every_word_of_it_is_translated():
    then = (
        '{ do = "afflict", condition = "burning", '
        'rounds = 2, on = "other" }, { do = "act_again", on = "self" }'
    )
    tests = '{ is = "melee" }, { is = "hurt", on = "other", not = true }'
    catalogue = odd(f'{{ when = "struck", if = [{tests}], then = [{then}], once = "turn", aura = {{}} }}')
    assert sentences(catalogue, catalogue.enemies["odd"]) == [
        "For friends within 1 cell. On being hit, if in melee and the attacker has over 50% HP: "
        "Burning for 2 rounds (on the attacker), an action back. Once a turn."
    ]

    class Silent:
        def gettext(self, english):
            return "#" + "".join(re.findall(r"{\w+}", english))

        def ngettext(self, one, many, n):
            return self.gettext(many)

    english = spoken()
    speak(Silent())
    try:
        assert not re.search("[a-zA-Z]", sentences(catalogue, catalogue.enemies["odd"])[0])
    finally:
        speak(english)
