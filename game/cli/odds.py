"""Work out the odds of an attack."""

import argparse
import json

from game.cli.arguments import whole_number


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
    ground.add_argument("--defender-exhausted", action="store_true", help="halves the dodge")
    ground.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    from game.content.ground.catalogue import load_catalogue
    from game.rules.ground.to_hit import odds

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
