import json

import pytest

from game.cli.main import main
from game.rules.core.salvo import threshold

TABLE = [
    (4, "unit", 4, 0, 512),
    (8, "unit", 4, 125, 542),
    (4, "unit", 2, 35, 412),
    (3, "unit", 2, 10, 433),
    (3, "unit --in-port", 2, 10, 217),
    (4, "cell", 16, 10, 828),
    (12, "cell", 16, 100, 744),
    (4, "cell", 0, 0, 1),
    (1, "cell", 2_097_151, 0, 1023),
    (1, "cell", 2_097_152, 0, 1),
]


@pytest.mark.parametrize(("strength", "target", "defence", "bonus", "wanted"), TABLE)
def test_the_command_gives_each_threshold_exactly(capsys, strength, target, defence, bonus, wanted):
    line = f"odds bombard --strength {strength} --defence {defence} --bonus {bonus} --target {target} --json"
    assert main(line.split()) == 0
    assert json.loads(capsys.readouterr().out) == {"threshold": wanted, "chance": 1 - wanted / 1024}


def test_each_roll_of_a_salvo_adds_to_the_chance(capsys):
    line = "odds bombard --strength 4 --defence 4 --rate 3 --target unit"
    main(line.split())
    assert "87.5%" in capsys.readouterr().out


@pytest.mark.parametrize(("defence", "strength"), [(0, 0), (2**31, 2**31)])
def test_nothing_to_divide_by_makes_the_hardest_shot(defence, strength):
    assert threshold(defence, strength) == 1023


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--strength four --defence 4 --target unit", "--strength"),
        ("--strength 4 --defence -1 --target unit", "--defence"),
        ("--strength 4 --defence 4 --target unit --rate 0", "--rate"),
        ("--strength 4 --defence 4 --target town", "--target"),
        ("--strength 4 --defence 4 --target cell --in-port", "--in-port"),
    ],
)
def test_a_bad_argument_is_named_and_no_odds_are_given(capsys, arguments, named):
    with pytest.raises(SystemExit) as stopped:
        main(["odds", "bombard", *arguments.split()])
    printed = capsys.readouterr()
    assert (stopped.value.code, printed.out) == (2, "")
    assert named in printed.err
