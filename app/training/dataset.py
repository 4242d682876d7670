"""A labelled data set in any of the known formats, checked and split."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from app.detections import Detections
from app.errors import ConfigError
from app.groups import connected
from app.text import counted
from app.training.glimpses import glimpses_of
from app.training.importers import read_set
from app.training.importers.listing import PARTS, TEST, TRAIN, VAL, Listing, a_few, pictures_in
from app.training.likeness import Glimpse, near_duplicates
from app.training.plan import USUAL_RATIO, Ratio
from app.training.sample import Sample
from app.training.splitting import Ledger, assign, kindred


@dataclass(frozen=True)
class Dataset:
    classes: tuple[str, ...]
    train: list[Sample]
    val: list[Sample]
    test: list[Sample] = field(default_factory=list)
    notes: tuple[str, ...] = ()  # sentences for the user


@dataclass(frozen=True)
class Reading:
    """All that was learnt of a set, whether or not it can be trained on."""

    listing: Listing
    glimpses: dict[Path, Glimpse]
    duplicates: list[list[Path]]


def load_dataset(location: Path, ratio: Ratio = USUAL_RATIO) -> Dataset:
    """From a folder, a `data.yaml` or a label file. A set without a val part is split in `ratio`."""
    listing = read_dataset(location, ratio).listing
    if problems := listing.problems:
        raise ConfigError(problems[0] + f" There are {len(problems):,} problems in all." * (len(problems) > 1))
    parts = listing.parts
    return Dataset(listing.classes, parts[TRAIN], parts[VAL], parts[TEST], tuple(listing.notes))


def read_dataset(location: Path, ratio: Ratio = USUAL_RATIO) -> Reading:
    if min(ratio[:2]) <= 0 or ratio[2] < 0:
        raise ConfigError(f"A split of {':'.join(f'{share:g}' for share in ratio)} needs both train and val above 0.")
    listing = read_set(location)
    glimpses, parts = _glimpses(listing, location), listing.parts
    duplicates = _keep_copies_out(listing, glimpses)
    if listing.problems:
        return Reading(listing, glimpses, duplicates)
    if not parts[TRAIN]:  # a set of one part, whatever its folder is called
        parts[TRAIN], parts[VAL], parts[TEST] = parts[VAL] + parts[TEST], [], []
    if not _has_faults(parts[TRAIN]):
        _refuse_unlabelled(listing, f"{location}, `train`" if parts[VAL] else str(location))
    elif not parts[VAL]:
        _split(listing, glimpses, location, (ratio[0] + ratio[2], ratio[1], 0) if parts[TEST] else ratio)
    elif not _has_faults(parts[VAL]):
        _refuse_unlabelled(listing, f"{location}, `val`")
    if not _has_faults(parts[TEST]):  # no ground to judge a model on
        parts[VAL], parts[TEST] = parts[VAL] + parts[TEST], []
    return Reading(listing, glimpses, duplicates)


def clean_samples(folders: Iterable[Path]) -> list[Sample]:
    """Pictures of good cloth."""
    return [Sample(path, Detections.of()) for folder in folders for path in pictures_in(folder)]


def _has_faults(samples: Iterable[Sample]) -> bool:
    return any(len(sample.labels) for sample in samples)


def _refuse_unlabelled(listing: Listing, where: str) -> None:
    hint = " The labels of images/x/a.jpg belong in labels/x/a.txt." * (listing.format == "YOLO")
    listing.problems.append(f"{where}: no picture has a label, and training needs faults to learn from.{hint}")


def _glimpses(listing: Listing, location: Path) -> dict[Path, Glimpse]:
    """A picture that cannot be read becomes a problem, and leaves its part."""
    paths = list(dict.fromkeys(sample.path for part in listing.parts.values() for sample in part))
    seen = glimpses_of(location, paths)
    listing.problems += [each for each in seen.values() if isinstance(each, str)]
    glimpses = {path: each for path, each in seen.items() if isinstance(each, Glimpse)}
    for part in listing.parts.values():
        part[:] = [sample for sample in part if sample.path in glimpses]
    return glimpses


def _keep_copies_out(listing: Listing, glimpses: dict[Path, Glimpse]) -> list[list[Path]]:
    """A picture stays only in the first part that has it. Returns each picture that stands more than once."""
    placed = [(part, sample) for part in PARTS for sample in listing.parts[part]]
    seen = [glimpses[sample.path] for _, sample in placed]
    same = (pair for pair in near_duplicates(seen) if seen[pair[0]].same_as(seen[pair[1]]))
    groups = [[placed[index] for index in group] for group in connected(len(placed), same) if len(group) > 1]
    for part, others in ((VAL, "train"), (TEST, "train or val")):
        if out := [sample for group in groups for its, sample in group if its == part != group[0][0]]:
            names, gone = a_few([sample.path for sample in out]), set(out)
            listing.parts[part] = [sample for sample in listing.parts[part] if sample not in gone]
            listing.notes.append(f"{counted(len(out))} kept out of {part}, being in {others} too: {names}.")
    return [[sample.path for _, sample in group] for group in groups]


def _split(listing: Listing, glimpses: dict[Path, Glimpse], location: Path, ratio: Ratio) -> None:
    samples = listing.parts[TRAIN]
    seen = [glimpses[sample.path] for sample in samples]
    groups, digests, ledger = kindred(samples, seen), [each.digest for each in seen], Ledger(location, ratio)
    classes = [frozenset(sample.labels.classes.tolist()) for sample in samples]

    def usable(parts: Sequence[str | None]) -> bool:
        return {TRAIN, VAL} <= {part for part, its in zip(parts, classes, strict=True) if its}

    if not usable(parts := assign(groups, classes, digests, ratio, ledger.parts)):
        if not usable(parts := assign(groups, classes, digests, ratio, {})):
            listing.problems.append(
                f"{location} has too few faults: one must be held out to judge the model, so a class needs at least "
                "two pictures of different faults. Label more pictures."
            )
            return
        listing.notes.append("The set was split afresh, as its earlier split left train or val without faults.")
    ledger.keep({digest: part for digest, part in zip(digests, parts, strict=True) if part})
    listing.parts[TRAIN] = []
    for sample, part in zip(samples, parts, strict=True):
        if part:
            listing.parts[part].append(sample)
    listing.notes.append("The set had no val part, so it was split, with pictures of one fault kept together.")
    if out := [sample.path for sample, part in zip(samples, parts, strict=True) if not part]:
        listing.notes.append(f"{counted(len(out))} no longer held out or used, being akin to train: {a_few(out)}.")
