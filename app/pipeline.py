"""Reads, decodes and detects on several threads at once, and hands the results back in order."""

import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import Empty, SimpleQueue

from app.cores import CORES
from app.sources.frames import Arrival, Frame

TICK_SECONDS = 0.05
WORKERS = CORES + 1  # one more than the cores, so that none idles while a worker waits for Python's lock
MOST_FRAMES_AHEAD = 4 * WORKERS
MOST_PIXELS_AHEAD = 24_000_000  # a larger picture goes through alone


def in_order[R](
    arrivals: Iterator[Arrival], work: Callable[[Frame], R], paused: Callable[[], bool]
) -> Generator[R | Arrival | None]:
    """`work(frame)` in place of each frame, other arrivals as they are, and None for each tick without news."""
    queue = SimpleQueue[tuple[Future[R] | R | Arrival | BaseException | None, int]]()
    room, closed, frames, pixels = threading.Condition(), False, 0, 0

    def has_room_for(size: int) -> bool:
        return not paused() and frames < MOST_FRAMES_AHEAD and (not frames or pixels + size <= MOST_PIXELS_AHEAD)

    def feed() -> None:
        nonlocal frames, pixels
        try:
            for arrival in arrivals:
                size = arrival.pixels if isinstance(arrival, Frame) else 0
                with room:
                    while not closed and not has_room_for(size):
                        room.wait(TICK_SECONDS)
                    if closed:
                        return
                    frames, pixels = frames + 1, pixels + size
                if not isinstance(arrival, Frame):
                    queue.put((arrival, size))
                else:
                    queue.put((workers.submit(work, arrival) if arrival.needs_work else work(arrival), size))
            queue.put((None, 0))
        except BaseException as error:  # raised again on the caller's thread
            queue.put((error, 0))

    feeder = threading.Thread(target=feed, name="reader")
    with ThreadPoolExecutor(WORKERS, "inspector") as workers:
        feeder.start()
        try:
            while True:
                try:
                    entry, size = queue.get(timeout=TICK_SECONDS)
                except Empty:
                    yield None
                    continue
                if entry is None:
                    return
                if isinstance(entry, BaseException):
                    raise entry
                while isinstance(entry, Future) and not _done_within_tick(entry):
                    yield None
                yield entry.result() if isinstance(entry, Future) else entry
                del entry  # a large picture is let go before the next is read
                with room:
                    frames, pixels = frames - 1, pixels - size
                    room.notify()
        finally:
            with room:
                closed = True
                room.notify()
            feeder.join()


def _done_within_tick[R](future: Future[R]) -> bool:
    try:
        future.exception(TICK_SECONDS)
    except TimeoutError:
        return False
    return True
