"""Questions to the operator at a terminal. Without one, each is printed with the option that answers it."""

import sys
import uuid
from collections.abc import Collection, Generator, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from app.cli.options import tell
from app.events import Event, Finished, Judged, Notice
from app.grading.hole_classes import store_hole_classes
from app.pieces.record import describe_reused_ids
from app.setup import Setup


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())


def ask_choice(question: str, choices: Sequence[str]) -> str | None:
    """Repeat `question` until the answer is one of `choices`. Return None at the end of the input."""
    while (answer := _read_answer(f"{question} [{'/'.join(choices)}]")) is not None:
        if answer.lower() in choices:
            return answer.lower()
    return None


def ask_hole_classes(setup: Setup) -> Setup:
    """Return `setup` with the operator's hole classes, which are stored for later runs."""
    classes = setup.detector.network_classes
    if not is_interactive():
        tell("No class of this model is known to be a hole. If one is, name it under `grading`, `holes` in the config.")
        return setup
    tell("\n".join(f"{number}: {label}" for number, label in enumerate(setup.labels[: len(classes)], 1)))
    by_number = {str(number): name for number, name in enumerate(classes, 1)}
    while (answer := _read_answer("Which classes are holes? Type their numbers, or 0 for none.")) is not None:
        with suppress(KeyError):
            if answer:
                numbers = [] if answer == "0" else answer.replace(",", " ").split()
                store_hole_classes(classes, [by_number[number] for number in numbers])
                break
    return setup.resolve_hole_classes()


def ask_about_reused_ids(events: Iterator[Event], can_ask: bool) -> Generator[Event]:
    """Yield `events`, and ask before the last one whether the pieces with reused ids are re-checks."""
    can_ask = can_ask and is_interactive()
    reused_ids: dict[uuid.UUID, str] = {}
    for event in events:
        if isinstance(event, Judged) and event.reused_ids and can_ask:
            reused_ids |= event.reused_ids
        elif isinstance(event, Judged) and event.reused_ids:
            description = describe_reused_ids(event.reused_ids.values())
            yield Notice("reused ids", f"{description} For new pieces, use --new-pieces.")
        elif isinstance(event, Finished) and reused_ids:
            tell(describe_reused_ids(reused_ids.values()))
            if ask_choice("Are these new pieces?", ("y", "n")) == "y":
                yield _count_as_new(reused_ids, event.folder)
        yield event
        del event  # a large image is released before the next is read


def _count_as_new(piece_ids: Collection[uuid.UUID], run_directory: Path) -> Judged:
    from app.records.exports import write_exports
    from app.records.extract import record_of
    from app.records.pieces import count_as_first_inspections, figures_of_run

    with record_of(run_directory) as (connection, run_id):
        count_as_first_inspections(connection, piece_ids)
        write_exports(connection, run_id, run_directory)
        return Judged(None, 0, figures_of_run(connection, run_id))


def _read_answer(question: str) -> str | None:
    tell(question)
    line = sys.stdin.readline()
    return line.strip() if line else None
