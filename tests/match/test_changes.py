"""Writing down one state after another, and what lies between them."""

from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct

from game.match.changes import as_json, changed, difference
from game.match.snapshots import Snapshots

JSON = st.recursive(
    st.none() | st.integers(0, 3) | st.text("ab", max_size=1) | st.text("ab", min_size=24, max_size=27),
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(st.sampled_from("abc"), inner),
)
ROWS = st.lists(st.fixed_dictionaries({"id": st.integers(0, 4)}), max_size=12)


@given(st.tuples(JSON, JSON) | st.tuples(ROWS, ROWS))
def test_changes_turn_one_value_into_another_and_leave_the_first_alone(pair):
    old, new = pair
    kept = as_json(old)
    assert repr(changed(old, difference(old, new))) == repr(new)
    assert repr(old) == repr(kept)


def test_changes_keep_the_order_of_keys():
    old, new = [{"a": 1, "b": 2}], [{"b": 2, "a": 1}]
    assert list(changed(old, difference(old, new))[0]) == ["b", "a"]


def test_a_change_is_as_large_as_what_changed():
    ships = [{"id": number, "name": f"Ship {number}"} for number in range(50)]
    assert as_json(difference(ships, ships[1:])) == [[[], [], 0, 49]]
    assert as_json(difference(ships[:-1], ships[1:])) == [[[], [], 0, 48], [[], [ships[-1]], 48, 0]]
    assert as_json(difference("?" * 99, "?" * 40 + "sea" + "?" * 56)) == [[[], "sea", 40, 56]]


def test_snapshots_share_what_is_unchanged_and_miss_nothing_else():
    rules = {"texts": [{"line": "x" * 90}] * 40}
    units = [{"id": number, "name": "y" * 90} for number in range(40)]
    states = [
        {"rules": rules, "units": units},
        {"rules": rules, "units": [*units[:7], {"id": 7, "name": ""}, *units[8:-1]]},
        {"units": {unit["id"]: unit for unit in units}, "rules": rules},
    ]
    snapshots = Snapshots()
    written = [snapshots.take(state) for state in states]
    assert repr(written) == repr([as_json(state) for state in states])
    assert written[0]["rules"] is written[2]["rules"]


def test_a_constant_is_encoded_once_and_again_only_if_it_is_replaced():
    class Story(Struct, frozen=True):
        lines: list

    class State(Struct):
        story: Story
        round: int

    state, snapshots = State(Story(["once"]), 1), Snapshots((Story,))
    snapshots.take(state)
    state.story.lines.append("not looked at")
    state.round = 2
    assert snapshots.take(state) == {"story": {"lines": ["once"]}, "round": 2}
    state.story = Story(["another"])
    assert snapshots.take(state) == as_json(state)
