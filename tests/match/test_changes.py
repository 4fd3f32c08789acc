"""Writing down one state after another."""

from game.match.changes import Scribe, as_json, changed, changes


def test_a_scribe_shares_what_is_unchanged_and_misses_nothing_else():
    rules = {"texts": [{"line": "x" * 90}] * 40}
    units = [{"id": number, "name": "y" * 90} for number in range(40)]
    states = [
        {"rules": rules, "units": units},
        {"rules": rules, "units": [*units[:7], {"id": 7, "name": ""}, *units[8:-1]]},
        {"units": {unit["id"]: unit for unit in units}, "rules": rules},
    ]
    scribe = Scribe()
    written = [scribe.write(state) for state in states]
    assert repr(written) == repr([as_json(state) for state in states])
    assert written[0]["rules"] is written[2]["rules"]
    assert changed(written[1], list(changes(written[1], written[0]))) == written[0]
