"""What the computer's company buys for a battle in orbit."""

import pytest

from game.ai.campaign.shopping import wants
from game.rules.campaign import theatre
from game.rules.campaign.commands import Commission
from game.rules.campaign.company import Vessel
from tests.campaign import saga
from tests.flaws import altered


@pytest.mark.parametrize(
    ("fleet", "classes"),
    [
        ((Vessel("fair_wind"), Vessel("tern", 12)), {"corvette", "frigate"}),
        ((Vessel("narwhal"),), {"cruiser", "battleship"}),
        ((Vessel("manta"), Vessel("tern", 12)), {"fighter"}),
    ],
    ids=["a fast ship for the goal", "then a heavy one", "fighters for an empty hangar"],
)
def test_what_is_bought_first(tmp_path, fleet, classes):
    script = saga.SCRIPT.replace("poker = 1", "poker = 20")
    state = altered(saga.Saga(saga.write(tmp_path, script=script)).state, "companies.1.fleet", fleet)
    view = theatre.view(altered(state, "world.factions.1.gold", 5000), 1)
    first = next(one for one in wants(view, ("sky",)) if isinstance(one, Commission))
    assert view.register.models[first.model].ship_class in classes
