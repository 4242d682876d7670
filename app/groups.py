"""Things that belong together, directly or through others."""

from collections import defaultdict
from collections.abc import Iterable


def connected(count: int, pairs: Iterable[tuple[int, int]]) -> list[list[int]]:
    """The indices below `count`, in groups that the pairs connect."""
    leaders = list(range(count))

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    for one, other in pairs:
        leaders[leader(one)] = leader(other)
    groups = defaultdict(list)
    for index in range(count):
        groups[leader(index)].append(index)
    return list(groups.values())
