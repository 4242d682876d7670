"""Of the programs that share a record, one at a time drives the machine: that with a run, and else the first."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from app.plant.link import LinkError
from app.records.locks import holding, is_held

ANOTHER_DRIVES = "taken"  # a link's cause, which it puts in words
HANDOVER_SECONDS = 1.0
_CLAIM, _COILS = "machine-run", "machine-coils"


def is_claimed() -> bool:
    return is_held(_CLAIM)


class Turn:
    """One program's."""

    def __init__(self) -> None:
        self._claiming = False

    @contextmanager
    def claim(self) -> Iterator[None]:
        """For the length of a run. The link of a program that stands idle gives way to it."""
        refusal = LinkError(
            "Another Loomsight on this PC is inspecting for this machine. Stop it, or the service, first."
        )
        self._claiming = True  # first, or this program's own link would give way
        try:
            with holding(_CLAIM, HANDOVER_SECONDS, refusal):
                yield
        finally:
            self._claiming = False

    def at_the_coils(self) -> AbstractContextManager[None]:
        """For as long as a link is connected. Raises LinkError if it is another's turn."""
        self.give_way()
        return holding(_COILS, HANDOVER_SECONDS * self._claiming, LinkError(ANOTHER_DRIVES))

    def give_way(self) -> None:
        """Raises LinkError if another program has a run."""
        if not self._claiming and is_claimed():
            raise LinkError(ANOTHER_DRIVES)
