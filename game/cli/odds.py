"""Work out the odds of an attack."""

import argparse
import json

from game.cli.arguments import whole_number

_LARGEST = 2**31 - 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    theatres = parser.add_subparsers(dest="theatre", metavar="THEATRE", required=True)
    ground = theatres.add_parser("ground", help="a blow, a shot or an aimed spell")
    ground.add_argument(
        "--base", type=whole_number(0, 100), required=True, metavar="N", help="the attacker's"
    )
    ground.add_argument(
        "--bonus", type=whole_number(-999, 999), required=True, metavar="N", help="the attacker's"
    )
    ground.add_argument(
        "--dodge", type=whole_number(0, 999), required=True, metavar="N", help="the defender's"
    )
    ground.add_argument("--attacker-exhausted", action="store_true", help="halves the base")
    ground.add_argument("--defender-exhausted", action="store_true", help="halves the dodge; adds no bonus")
    ground.add_argument("--json", action="store_true", help="print JSON")
    bombard = theatres.add_parser("bombard", help="a salvo on the chart")
    for name, least, about in (
        ("--strength", 0, "the guns'"),
        ("--defence", 0, "a unit's, or a cell's base"),
    ):
        bombard.add_argument(name, type=whole_number(least, _LARGEST), required=True, metavar="N", help=about)
    bombard.add_argument(
        "--bonus", type=whole_number(0, _LARGEST), default=0, metavar="N", help="the target's, in percent"
    )
    bombard.add_argument(
        "--rate", type=whole_number(1, 999), default=1, metavar="N", help="rolls in the salvo"
    )
    bombard.add_argument("--target", choices=("unit", "cell"), required=True, help="a town counts as a cell")
    bombard.add_argument("--in-port", action="store_true", help="the unit is a ship in port")
    bombard.add_argument("--json", action="store_true", help="print JSON")
    bombard.set_defaults(misuse=bombard.error)


def run(args: argparse.Namespace) -> int:
    return _bombard(args) if args.theatre == "bombard" else _ground(args)


def _bombard(args: argparse.Namespace) -> int:
    from game.rules.core.salvo import FACES, cell_threshold, chance_of_a_hit, unit_threshold

    if args.target == "unit":
        threshold = unit_threshold(args.defence, args.bonus, args.strength, in_port=args.in_port)
    elif args.in_port:
        args.misuse("only a unit can be in port; leave out --in-port, or give --target unit")
    else:
        threshold = cell_threshold(args.defence, args.bonus, args.strength)
    chance = float(chance_of_a_hit(threshold, args.rate))
    if args.json:
        print(json.dumps({"threshold": threshold, "chance": chance}))
    else:
        print(f"threshold         {threshold} or more, on a roll of 0 to {FACES - 1}")
        print(f"at least one hit  {chance:.1%}")
    return 0


def _ground(args: argparse.Namespace) -> int:
    from game.content.ground.catalogue import load_catalogue
    from game.rules.ground.combat.to_hit import odds

    found = odds(
        load_catalogue().tuning.hit,
        args.base,
        args.bonus,
        args.dodge,
        attacker_exhausted=args.attacker_exhausted,
        defender_exhausted=args.defender_exhausted,
    )
    if args.json:
        print(json.dumps({"hit": found.hit, "critical": found.critical, "counter": found.counter}))
    else:
        print(f"hit                {found.hit}%")
        print(f"critical           {found.critical}% of hits")
        print(f"counter on a miss  {'yes' if found.counter else 'no'}")
    return 0
