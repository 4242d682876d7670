"""The rolls that a search found, a page at a time, under their totals."""

import uuid
from collections.abc import Callable

from app.language import retold, tr
from app.records.history import Findings, Listed, Totals
from app.roll.assessment import verdict_in_words
from ui.records.pager import Pager
from ui.records.table import Column, Table
from ui.records.wording import NOTHING, VERDICT_INKS, figure, local_time
from ui.theme import MUTED, TEXT
from ui.widgets.basics import Panel, Reading, row

_TOTALS: dict[str, Callable[[Totals], str]] = {
    "rolls": lambda totals: figure(totals.rolls),
    "pass": lambda totals: figure(totals.passed),
    "fail": lambda totals: figure(totals.failed),
    "incomplete": lambda totals: figure(totals.incomplete),
    "metres": lambda totals: figure(totals.length_m),
    "defects": lambda totals: figure(totals.figures.defects),
    "per 100 m²": lambda totals: figure(totals.figures.per_100_m2, 1),
    "picture runs": lambda totals: figure(totals.picture_runs),
}


class RollList(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.totals, self.pager = {name: Reading(name) for name in _TOTALS}, Pager("rolls")
        self.table = Table[Listed](
            [
                Column("Started", lambda each: local_time(each.started), 136, ink=lambda _: MUTED),
                *(
                    _detail(heading, name)
                    for heading, name in (("Roll", "name"), ("Article", "article"), ("Lot", "lot"))
                ),
                _detail("Loom", "loom"),
                _detail("Shift", "shift", 46),
                _detail("Operator", "operator"),
                Column("Station", lambda each: each.station or "", ink=_ink),
                Column("Metres", lambda each: figure(each.length_m, 1), 62, True, _ink),
                Column("Defects", lambda each: figure(each.figures.defects), 62, True, _ink),
                Column("/100 m²", lambda each: figure(each.figures.per_100_m2, 1), 66, True, _ink),
                Column("Verdict", _verdict, 186, True, _verdict_ink),
            ],
            "",
        )
        self.table.setAccessibleName(tr("Rolls"))
        self._show_stations(False)
        self.fill(row(*self.totals.values(), None, self.pager, gap=20), (self.table, 1))

    def show_findings(self, findings: Findings, page: int, chosen: uuid.UUID | None, filtered: bool) -> None:
        for name, worded in _TOTALS.items():
            self.totals[name].value.setText(worded(findings.totals))
        self.totals["picture runs"].setVisible(findings.totals.picture_runs > 0)
        listed = findings.listed
        self._show_stations(any(each.station for each in listed))
        self.pager.show_page(page, len(listed), findings.matches)
        self.table.when_empty = (
            tr("No roll matches") if filtered else tr("Inspected rolls appear here. Demo runs do not.")
        )
        kept = next((index for index, each in enumerate(listed) if each.id == chosen), 0)
        self.table.show_rows(listed, kept if listed else None)

    def _show_stations(self, shown: bool) -> None:
        """There is room for one of the two."""
        self.table.show_column("Station", shown)
        self.table.show_column("Operator", not shown)


def _detail(heading: str, name: str, width: int = 0) -> Column[Listed]:
    return Column(heading, lambda each: getattr(each.details, name) or NOTHING, width, ink=_ink)


def _verdict(listed: Listed) -> str:
    if listed.superseded:
        return tr("superseded")
    return retold("pictures" if listed.stills else verdict_in_words(listed.verdict, listed.unreviewed))


def _ink(listed: Listed) -> str:
    return MUTED if listed.superseded else TEXT


def _verdict_ink(listed: Listed) -> str:
    return MUTED if listed.superseded else VERDICT_INKS.get(listed.verdict or "", MUTED)
