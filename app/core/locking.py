"""Mutual exclusion between the methods of one object."""

from collections.abc import Callable
from functools import wraps
from threading import RLock
from typing import Concatenate, Protocol


class HasLock(Protocol):
    lock: RLock


def synchronized[S: HasLock, **P, R](method: Callable[Concatenate[S, P], R]) -> Callable[Concatenate[S, P], R]:
    """Hold `self.lock` while `method` runs."""

    @wraps(method)
    def call_with_lock(self: S, /, *args: P.args, **kwargs: P.kwargs) -> R:
        with self.lock:
            return method(self, *args, **kwargs)

    return call_with_lock
