"""Put Loomsight on the desktop and in the menu."""

import argparse

from app.upkeep.launchers import add_shortcuts, start_at_login


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--at-login", action=argparse.BooleanOptionalAction, help="open the window when you log in")


def run(options: argparse.Namespace) -> int:
    print(*add_shortcuts(), sep="\n")
    if options.at_login is not None:
        file = start_at_login(options.at_login)
        if options.at_login:
            print(file)
    return 0
