"""Holds defects and pieces against the recipe's signal rules. Each fault sets off each rule at most once."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from app.pieces.record import Piece
from app.plant.rules import SignalRule
from app.roll.assessment import SAME_LANE_MM
from app.roll.grading import Flaw, total_points
from app.roll.rules import Rules


@dataclass(frozen=True, slots=True)
class Hit:
    rule: SignalRule
    what: str  # in words


@dataclass(slots=True)
class Fault:
    flaw: Flaw
    lane_mm: float = 0.0  # of its middle, across the cloth
    measured: bool = True  # without a scale, the flaw's figures mean nothing
    logged: bool = False  # by the operator, who gave no size
    spent: set[SignalRule] = field(default_factory=set)

    @property
    def end_m(self) -> float:
        return self.flaw.at_m + self.flaw.along_mm / 1000

    def meets(self, rule: SignalRule) -> bool:
        """Without a scale, a fault may be of any size."""
        large = not rule.size_mm or (not self.logged and (not self.measured or self.flaw.size_mm >= rule.size_mm))
        return large and rule.covers(self.flaw.class_name) and rule not in self.spent


class Lookout:
    def __init__(self, rules: Sequence[SignalRule], grading: Rules, labels: Mapping[str, str]) -> None:
        self._rules, self._grading, self._labels = rules, grading, labels
        self._reach_m = max((rule.within_m or 0 for rule in rules), default=0)
        self._faults: dict[int, Fault] = {}  # of the roll, by their numbers
        self._spent: dict[int, set[SignalRule]] = {}  # kept to the roll's end, for the line may run back
        self._of_piece: list[Fault] = []
        self._in_a_row = Counter[tuple[SignalRule, str]]()
        self._piece_number, self._piece_spent = 0, set[object]()

    def begin_roll(self) -> None:
        self._faults, self._spent = {}, {}

    def withdraw(self, number: int) -> None:
        self._faults.pop(number, None)

    def on_roll(self, number: int, fault: Fault) -> Iterator[Hit]:
        """As it is found, and each time that it grows."""
        fault.spent = self._spent.setdefault(number, set())
        behind = fault.flaw.at_m - self._reach_m
        self._faults = {n: each for n, each in self._faults.items() if each.end_m >= behind} | {number: fault}
        for rule in self._rules:
            if fault.meets(rule) and (found := self._judge(rule, fault)):
                what, culprits = found
                for each in culprits:
                    each.spent.add(rule)
                yield Hit(rule, what)

    def in_picture(self, faults: Sequence[Fault]) -> Iterator[Hit]:
        """One hit for each rule, however many defects meet it."""
        for rule in self._rules:
            if rule.when == "defect" and (fault := next((each for each in faults if each.meets(rule)), None)):
                yield Hit(rule, self._named(fault))

    def in_view(self, faults: Sequence[Fault]) -> None:
        """Of the piece that is judged next."""
        self._of_piece += faults

    def on_piece(self, piece: Piece, done: bool) -> Iterator[Hit]:
        """After each view. A verdict is signalled once the piece is done with."""
        faults, self._of_piece = self._of_piece, []
        if piece.number != self._piece_number:
            self._in_a_row = Counter({key: n for key, n in self._in_a_row.items() if key in self._piece_spent})
            self._piece_number, self._piece_spent = piece.number, set()
        for rule in self._rules:
            if rule.when == piece.verdict and done and rule not in self._piece_spent:
                self._piece_spent.add(rule)
                yield Hit(rule, f"{piece.title}: {piece.verdict}")
            if rule.when == "repeating":
                yield from self._repeats(rule, {each.flaw.class_name for each in faults if each.meets(rule)}, piece)

    def _repeats(self, rule: SignalRule, classes: set[str], piece: Piece) -> Iterator[Hit]:
        if piece.recheck:  # it neither lengthens a row nor breaks one
            self._piece_spent.update(self._in_a_row)
            return
        for key in {(rule, name) for name in classes} - self._piece_spent:
            self._piece_spent.add(key)
            self._in_a_row[key] += 1
            if self._in_a_row[key] == rule.times:
                self._in_a_row[key] = 0
                yield Hit(rule, f"Repeating fault: {self._labels.get(key[1], key[1])} in {rule.times} pieces in a row")

    def _judge(self, rule: SignalRule, fault: Fault) -> tuple[str, list[Fault]] | None:
        flaw, label = fault.flaw, self._labels.get(fault.flaw.class_name, fault.flaw.class_name)
        if rule.when == "defect":
            return self._named(fault), [fault]
        if not fault.measured:
            return None
        if rule.when == "running" and rule.length_m and flaw.along_mm >= 1000 * rule.length_m:
            return f"Running fault: {label}, {flaw.along_mm / 1000:.1f} m long so far", [fault]
        if not rule.within_m:
            return None
        start_m = fault.end_m - rule.within_m
        near = [
            each
            for each in self._faults.values()
            if each.meets(rule) and each.end_m > start_m and each.flaw.at_m <= fault.end_m
        ]
        if (
            rule.points
            and (points := total_points((_from(each, start_m) for each in near), self._grading)) >= rule.points
        ):
            return f"{points} points within {rule.within_m:g} m", near
        alike = [each for each in near if each.flaw.class_name == flaw.class_name and _in_one_lane(each, fault)]
        if rule.times and len(alike) >= rule.times:
            return f"Repeating fault: {label}, {len(alike)} times within {rule.within_m:g} m", alike
        return None

    def _named(self, fault: Fault) -> str:
        label = self._labels.get(fault.flaw.class_name, fault.flaw.class_name)
        if fault.logged:
            return "The operator logged a fault"
        return f"Defect: {label}, {fault.flaw.size_mm:.0f} mm" if fault.measured else f"Defect: {label}"


def _from(fault: Fault, start_m: float) -> Flaw:
    """The part of it that lies beyond that place."""
    at_m = max(fault.flaw.at_m, start_m)
    return replace(fault.flaw, at_m=at_m, along_mm=1000 * (fault.end_m - at_m))


def _in_one_lane(a: Fault, b: Fault) -> bool:
    return abs(a.lane_mm - b.lane_mm) < SAME_LANE_MM + max(a.flaw.across_mm, b.flaw.across_mm) / 2
