"""Choices, variables, branches, draws and endings."""

from collections import Counter

import pytest

from game.content.reports import reports
from game.rules.campaign import events
from game.rules.campaign.commands import Choose, Continue, OnField
from game.rules.campaign.forces import defenders
from game.rules.campaign.options import own_options
from game.rules.campaign.sites import Landing
from game.rules.core.refusal import Refused
from game.rules.ground.commands import EndTurn
from tests.campaign import saga
from tests.campaign.saga import Saga

TOLL_GATE = """prologue = [
    { do = "choice", title = "The gate", answers = [
        { text = "Pay", price = 120, then = [{ do = "set", name = "Paid" }] },
        { text = "Bribe", price = 9000 },
        { text = "Ask Zed", if = [{ is = "hero", who = "Zed" }] },
        { text = "Ask Finn", if = [{ is = "hero", who = "finn" }], then = [{ do = "toll", wounds = 50 }] },
        { text = "Storm it", then = [{ do = "strengthen", battle = "fort", levels = 2, forces = 100 }] },
    ] },
    { do = "if", if = [{ is = "variable", name = "paid" }], then = [{ do = "reward", gold = 7 }], else = [
        { do = "say", lines = [["mara", "Nothing paid."]] },
    ] },
]
"""


def told(tmp_path, more, **terms):
    return Saga(saga.write(tmp_path, more), **terms)


def faults(tmp_path, more):
    (report,) = reports(saga.write(tmp_path, more))
    return [str(one) for one in report.errors]


def test_an_answer_takes_its_price_and_the_effects_after_the_choice_wait_for_it(tmp_path):
    game = told(tmp_path, TOLL_GATE)
    assert game.view.gold == 500
    assert game.give(Choose(0)) == []
    assert (game.view.gold, game.view.progress.variables) == (387, {"paid": 1})
    assert [(one.question, one.answer) for one in game.view.progress.decisions] == [("The gate", "Pay")]


def test_the_other_branch_is_taken_after_another_answer(tmp_path):
    game = told(tmp_path, TOLL_GATE)
    (page,) = game.give(Choose(3))
    assert (page.lines[0].text, game.view.gold) == ("Nothing paid.", 500)
    assert all(member.wounds for member in game.company.party)


@pytest.mark.parametrize(
    ("command", "code"),
    [(Choose(1), "too_dear"), (Choose(2), "answer_closed"), (Choose(5), "no_such_answer"),
     (Choose(-1), "no_such_answer"), (Continue(), "answer_first")],
)  # fmt: skip
def test_a_choice_takes_only_an_open_answer(tmp_path, command, code):
    game = told(tmp_path, TOLL_GATE)
    assert own_options(game.view)[0].choices == (Choose(0), Choose(3), Choose(4))
    with pytest.raises(Refused) as refused:
        game.give(command)
    assert refused.value.code == code


def test_an_answer_can_strengthen_a_battle_to_come(tmp_path):
    game = told(tmp_path, TOLL_GATE)
    game.give(Choose(4))
    foreseen = defenders(game.view.progress, "fort", Landing(()))
    game.storm()
    levels = [one.character.level for one in game.state.field.fighters(2)]
    assert levels == [one.level for one in foreseen]
    assert len(levels) >= 3 and min(levels) >= 3


def test_a_choice_in_a_battle_can_bring_units_onto_its_field(tmp_path):
    game = told(
        tmp_path,
        """[[battles.fort.triggers]]
        when = "round"
        round = 1
        then = [{ do = "choice", title = "Ring the bell?", answers = [
            { text = "Yes", then = [{ do = "reinforce", units = [{ kind = "hound", at = [5, 3] }] }] },
        ] }]""",
    )
    game.storm()
    game.give(Choose(0))
    assert game.state.field.units[-1].character.kind == "hound"


def test_a_trigger_waits_for_its_conditions(tmp_path):
    game = told(
        tmp_path,
        """[[battles.fort.triggers]]
        when = "start"
        if = [{ is = "variable", name = "turns", least = 1 }]
        then = [{ do = "say", lines = [["", "At last."]] }]
        [[battles.fort.triggers]]
        when = "did"
        deed = "end_turn"
        then = [{ do = "add", name = "turns" }]""",
    )
    assert "talk" not in [page.kind for page in game.storm()]
    assert [page.lines[0].text for page in game.give(OnField(EndTurn()))] == ["At last."]


def test_lots_are_drawn_by_weight_among_those_whose_conditions_hold(tmp_path):
    path = saga.write(
        tmp_path,
        """prologue = [{ do = "draw", lots = [
            { weight = 3, then = [{ do = "set", name = "lot", to = 1 }] },
            { then = [{ do = "set", name = "lot", to = 2 }] },
            { weight = 99, if = [{ is = "count", of = "fallen" }], then = [{ do = "lose" }] },
        ] }]""",
    )
    spec, scenario = Saga(path).match.spec, saga.load_game(path).scenario
    drawn = [spec.open(scenario, seed).progress.variables["lot"] for seed in (*range(120), 0)]
    counts = Counter(drawn)
    assert set(counts) == {1, 2} and 75 < counts[1] < 105
    assert drawn[0] == drawn[-1]


@pytest.mark.parametrize(("answer", "ending", "title"), [(0, "honest", "Paid up"), (3, "", "Saga")])
def test_the_first_ending_whose_conditions_hold_is_shown(tmp_path, answer, ending, title):
    more = '[endings.honest]\ntitle = "Paid up"\nif = [{ is = "variable", name = "paid" }]'
    game = told(tmp_path, TOLL_GATE + more)
    game.give(Choose(answer))
    game.storm()
    game.fell(*game.state.field.fighters(2))
    page = game.give(OnField(EndTurn()))[-1]
    assert (page.kind, page.title, game.state.progress.ending) == ("ending", title, ending)


def test_a_toll_takes_no_more_than_there_is_and_spares_the_essential(tmp_path):
    toll = '{ do = "toll", gold = 900, wounds = 100, hull = 99, fleet = 100, hero = true }'
    game = told(
        tmp_path,
        f'[[chapters.one.prologue]]\ndo = "choice"\ntitle = "?"\n'
        f'answers = [{{ text = "!", then = [{toll}, {toll}] }}]',
    )
    game.give(Choose(0))
    tolls = [one for one in game.match.events(1) if isinstance(one, events.Tolled)]
    assert [(one.toll.gold, one.hero) for one in tolls] == [(500, "Finn"), (0, "")]
    assert [one.character.name for one in game.company.party] == ["Mara"]
    assert {one.hull for one in game.company.fleet} == {1}
    assert game.company.damage == game.company.ship.durability - 1


def branch(conditions, before="", otherwise=""):
    gold = '[{ do = "reward", gold = 1 }]'
    otherwise = otherwise and f", else = {gold}"
    return f'prologue = [{before}{{ do = "if", if = [{conditions}], then = {gold}{otherwise} }}]\n'


SET = '{ do = "set", name = "trust", to = 2 }, '
ADD = '{ do = "add", name = "trust" }, '
TRUST = '{{ is = "variable", name = "trust", {} }}'.format


@pytest.mark.parametrize(
    ("more", "place", "words"),
    [
        (
            branch('{ is = "variable", name = "trsut" }', SET),
            "prologue[1].if[0].name",
            'did you mean "trust"',
        ),
        (branch(TRUST("least = 3"), SET), "prologue[1].then", "never has such a value"),
        (branch(TRUST("most = -1"), ADD), "prologue[1].then", "never has such a value"),
        (branch(f"{TRUST('least = 2')}, {TRUST('most = 1')}", ADD), "prologue[1].then", "contradict"),
        (branch('{ is = "orbit" }, { is = "orbit", not = true }'), "prologue[0].then", "its opposite"),
        (branch(TRUST("most = 5"), SET, "else"), "prologue[1].else", "always hold"),
        (branch(TRUST("least = 2, most = 1"), SET), "prologue[1].if[0]", "swap them"),
        (branch('{ is = "won", battle = "fart" }'), "prologue[0].if[0].battle", 'did you mean "fort"'),
        (
            f'prologue = [{{ do = "if", if = [{TRUST("least = 1")}], then = [{SET}] }}]',
            "prologue[0].then",
            "never has such a value",
        ),
        (
            branch(TRUST("least = 1")) + f'next = "two"\n[chapters.two]\ntitle = "Two"\nprologue = [{SET}]',
            "chapters.one.prologue[0].then",
            "set it earlier",
        ),
        (
            '[endings.a]\ntitle = "A"\n[endings.b]\ntitle = "B"\nif = [{ is = "orbit" }]',
            "endings.b",
            "comes first",
        ),
        (
            'prologue = [{ do = "choice", title = "?", answers = [{ text = "!", price = 1 }] }]',
            "prologue[0].answers",
            "left with no answer",
        ),
        ('prologue = [{ do = "reinforce", units = [{ kind = "raider" }] }]', "prologue[0]", "no map here"),
        ('prologue = [{ do = "win" }]', "prologue[0]", "nothing has begun"),
        ('closing = ["d"]\n[battles.d]\nrival = "siren"', "company.ship", "no ship with cards"),
    ],
)
def test_check_finds_a_branch_that_cannot_work(tmp_path, more, place, words):
    (fault,) = faults(tmp_path, more)
    assert f"{place}: " in fault and words in fault


@pytest.mark.parametrize(
    "more",
    [
        branch(TRUST("least = 2"), SET, "else"),
        branch(TRUST("least = 40"), ADD),
        branch(TRUST("most = 5"), SET),
        branch(f"{TRUST('least = 1')}, {TRUST('least = 3, not = true')}", SET),
    ],
)
def test_check_passes_a_branch_that_can_be_taken(tmp_path, more):
    assert faults(tmp_path, more) == []


def test_a_chapters_traits_go_to_its_garrisons_and_their_reinforcements_and_not_to_the_party(tmp_path):
    wave = """[[battles.fort.triggers]]
    when = "start"
    then = [{ do = "reinforce", units = [{ kind = "hound", at = [5, 3] }] }]"""
    traits = 'garrison_traits = [{ then = [{ do = "raise", what = "stamina", by = 9 }] }]\n'
    plain, game = told(tmp_path, wave), told(tmp_path, traits + wave)
    plain.storm(), game.storm()
    pairs = zip(game.state.field.units, plain.state.field.units, strict=True)
    assert [(one.side, one.stamina - other.stamina) for one, other in pairs] == [(1, 0)] * 2 + [(2, 9)] * 3
