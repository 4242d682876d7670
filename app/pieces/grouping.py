"""Checks that image files can be grouped into pieces by their order alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from app.errors import ConfigError, SourceError
from app.pieces.rules import PieceRules
from app.sources.catalogue import File, Source

_ADVICE = "Without `id_from`, a missing file would shift every later piece. Add it, or set `id_from` under `pieces`."


def check_view_counts(sources: Sequence[Source], rules: PieceRules) -> None:
    """Raise ConfigError if the number or the names of the files in `sources` show that a view is missing."""
    if rules.id_from or rules.views == 1:
        return
    files = [source for source in sources if isinstance(source, File) and not source.path.is_dir()]
    view_counts = {file.path: _count_views(file) for file in files}
    total = sum(view_counts.values())
    if total <= rules.views:  # a single piece has no later one
        return
    if total % rules.views:
        raise ConfigError(f"{total} pictures do not make whole pieces of {rules.views} views. {_ADVICE}")
    # Two missing files can cancel out in the total, but not where the names or the directories tell the pieces.
    for id_from in ("name", "folder"):
        group_sizes = Counter[str]()
        for path, view_count in view_counts.items():
            group_sizes[replace(rules, id_from=id_from).id_of(path)] += view_count
        uneven_ids = [piece_id for piece_id, size in group_sizes.items() if size % rules.views]
        if uneven_ids and rules.views in group_sizes.values():
            size = group_sizes[uneven_ids[0]]
            raise ConfigError(f"`{uneven_ids[0]}` has {size} of its {rules.views} views. {_ADVICE}")


def _count_views(file: File) -> int:
    try:
        return len(file.list_pages())
    except SourceError:
        return 0 if file.is_video() else 1  # an unreadable image keeps its position
