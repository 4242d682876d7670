"""Corrects a roll's details or its rules on record."""

import uuid
from collections.abc import Callable

from app.roll.record import RollDetails
from app.roll.rules import Rules
from ui.background import RECORD, Background


def correct(
    background: Background,
    roll_id: uuid.UUID,
    who: str,
    done: Callable[[bool], object],
    details: RollDetails | None = None,
    rules: Rules | None = None,
) -> None:
    """`done` is told whether the roll's last run has ended."""

    def write() -> bool:
        from app.records.database import opened
        from app.records.reviews import amend
        from app.records.rolls import load_roll, runs_of_roll

        with opened() as connection:
            roll = load_roll(connection, roll_id)
            amend(connection, roll, who, details or roll.details, rules or roll.rules)
            return bool(runs_of_roll(connection, roll_id)[-1].ended)

    background.queue(RECORD, write, done)
