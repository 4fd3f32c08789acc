"""What the sides of a ground battle are called, unless their players have chosen."""

from game.rules.ground.scenario import SIDES, Scenario
from game.words import tr, tr_later

_RIVALS = (tr_later("Tideward"), tr_later("Ember"))


def side_names(scenario: Scenario) -> dict[int, str]:
    if len(scenario.deploy) == 1:
        usual = {side: tr("Landing Party") if side in scenario.deploy else tr("Garrison") for side in SIDES}
    else:
        usual = dict(zip(SIDES, map(tr, _RIVALS), strict=True))
    return usual | {side: tr(name) for side, name in scenario.side_names.items()}
