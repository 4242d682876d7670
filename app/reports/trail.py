"""How a result came about: the rules, the model and its thresholds, and what people changed."""

from collections.abc import Iterator
from typing import Any

from app.language import retold, tr
from app.reports.facts import Facts, Run
from app.reports.statements import Row, Section, file_name, local_time, width
from app.roll.record import Entry


def trail(facts: Facts) -> list[Section]:
    graded = [] if facts.stills else [_rules(facts)]
    changes = {
        tr("thresholds (the config's own were used)"): _thresholds(facts),
        tr("defects (none rejected, reclassified or added)"): _reviews(facts),
        tr("details and rules"): _changes(facts),
    }
    same = tr("; ").join(what for what, section in changes.items() if not section.rows)
    method = Section(tr("Model and thresholds"), [*_method(facts), *([(tr("Unchanged"), same)] if same else [])])
    return [*graded, method, *(section for section in changes.values() if section.rows)]


def _change_in_words(what: str) -> str:
    """The record has `key: old → new`, and those two are as they were typed."""
    key, colon, values = what.partition(": ")
    return tr(key) + colon + values


def _reviews(facts: Facts) -> Section:
    rows: list[Row] = [
        (str(entry.number), what, entry.reviewer or "", local_time(entry.reviewed) if entry.reviewed else "")
        for entry in facts.roll.entries
        if (what := _reviewed(facts, entry))
    ]
    return Section(tr("Rejected, reclassified and added"), rows, (tr("No."), tr("Change"), tr("By"), tr("When")))


def _changes(facts: Facts) -> Section:
    rows: list[Row] = [(_change_in_words(row.what), row.who, local_time(row.at)) for row in facts.changes]
    return Section(tr("Changes to details and rules"), rows, (tr("Change"), tr("By"), tr("When")))


def _thresholds(facts: Facts) -> Section:
    rows: list[Row] = []
    for run in facts.runs:
        before, began = run.setup["config_thresholds"], False
        for row in run.thresholds:
            now = {"confidence": row.confidence, "iou": row.iou}
            if changed := _differences(facts, before, now):
                since = tr("Changed") if facts.stills else tr(t"Changed at frame {row.from_frame}")
                rows.append(
                    (tr(t"{since if began else tr('Differs from the config')}: {changed}"), row.who, local_time(row.at))
                )
            before, began = now, True
    return Section(tr("Changes to thresholds"), rows, (tr("Change"), tr("By"), tr("When")))


def _method(facts: Facts) -> list[Row]:
    rows = [row for run in facts.runs for row in _set_up(facts, run)]
    if facts.assessment.calibrated:
        rows += [(tr("Resolution"), tr(t"{each.mm_per_pixel:g} mm per pixel")) for each in facts.roll.passes]
    return list(dict.fromkeys(rows))


def _rules(facts: Facts) -> Section:
    if not facts.assessment.calibrated:
        return Section(tr("Grading rules"), [], if_empty=tr("Not applied: no size is known."))
    given = facts.roll.rules
    holes, unscored = (", ".join(map(facts.label_of, names)) for names in (given.holes, given.unscored))
    rows = {
        tr("Limit for a roll"): retold(given.limit),
        tr("Limit for a lot"): given.lot_limit and retold(given.lot_limit),
        tr("Points"): tr(t"1 to 4 by length, and at most 4 in one {tr(given.unit)}"),
        tr("Holes"): tr(t"always 4 points ({holes})")
        if given.every_hole_four
        else tr(t"2 points if small, else 4 ({holes})"),
        tr("Least usable width"): given.least_width_mm and width(given.least_width_mm),
        tr("Not scored"): "; ".join(filter(None, (tr(t"{given.edge_margin_mm:g} mm at each edge"), unscored))),
    }
    return Section(tr("Grading rules"), [(name, value) for name, value in rows.items() if value])


def _reviewed(facts: Facts, entry: Entry) -> str:
    label, found_as = facts.label_of(entry.class_name), facts.label_of(entry.found_as)
    if entry.state == "rejected":
        return tr(t"{found_as}: rejected")
    done = {
        tr("added by a person"): entry.by_operator,
        tr(t"reclassified as {label}"): entry.class_name != entry.found_as,
        tr("box redrawn"): entry.id in facts.redrawn,
    }
    return f"{found_as}: {', '.join(what for what in done if done[what])}" if any(done.values()) else ""


def _by_name(facts: Facts, stored: dict[str, Any]) -> list[tuple[str, float]]:
    return [(facts.label_of(name), value) for name, value in stored["confidence"].items()] + [("IoU", stored["iou"])]


def _differences(facts: Facts, before: dict[str, Any], after: dict[str, Any]) -> str:
    pairs = zip(_by_name(facts, before), _by_name(facts, after), strict=True)
    return ", ".join(f"{name} {old:.3g} → {new:.3g}" for (name, old), (_, new) in pairs if old != new)


def _set_up(facts: Facts, run: Run) -> Iterator[Row]:
    setup = run.setup
    first = run.thresholds[0]._asdict() if run.thresholds else setup["config_thresholds"]
    yield tr("Model"), tr(t"{setup['model']} ({file_name(setup['weights'])}) on {setup['device']}")
    yield tr("Config"), f"{file_name(setup['config'])}, Loomsight {setup['version']}"
    yield tr("Thresholds"), ", ".join(f"{name} {value:.3g}" for name, value in _by_name(facts, first))
    smallest = setup["smallest_defect_mm"]
    applied = smallest and any(source.calibrated for source in facts.sources.values())
    yield tr("Smallest defect"), f"{smallest:g} mm" if applied else tr("no lower limit")
