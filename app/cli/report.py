"""Write the PDF, ticket, CSV and XLSX of a run, of a lot, or of a period's pieces."""

import argparse
from contextlib import suppress
from datetime import date
from pathlib import Path

from app.cli.options import tell
from app.errors import ConfigError, RecordError
from app.language import ENGLISH, LANGUAGES, speak
from app.text import as_unicode


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("run_dir", nargs="?", type=Path, metavar="RUN_DIR", help="a folder that an inspection made")
    subject.add_argument("--lot", metavar="NAME", help="every roll of this lot on this PC's record; needs --out")
    subject.add_argument("--pieces", action="store_true", help="the pieces on this PC's record; needs --out")
    for name, dest in (("--from", "first_day"), ("--to", "last_day")):
        parser.add_argument(name, dest=dest, type=_day, metavar="YYYY-MM-DD", help="with --pieces; the day is included")
    parser.add_argument("--search", default="", metavar="TEXT", help="with --pieces: a style, line, shift or operator")
    parser.add_argument("--out", type=Path, metavar="DIR", help="where the reports go (default: RUN_DIR)")
    parser.add_argument("--language", choices=LANGUAGES, help="of the PDF and XLSX (default: the station's)")


def run(options: argparse.Namespace) -> int:
    if not options.pieces and (options.first_day or options.last_day or options.search):
        raise ConfigError("--from, --to and --search choose among pieces. Use them with --pieces.")
    speak(options.language or _station_language())
    if options.run_dir:
        return _report_run(options.run_dir.resolve(), options.out)
    if options.out is None:
        raise ConfigError(f"{'A period' if options.pieces else 'A lot'} has no folder of its own. Add --out DIR.")
    from app.records.database import opened
    from app.records.history import Search
    from app.reports.writing import write_lot_reports, write_piece_reports

    with opened() as connection:
        if options.pieces:
            search = Search(as_unicode(options.search), options.first_day, options.last_day)
            print(*write_piece_reports(connection, search, options.out), sep="\n")
        else:
            print(*write_lot_reports(connection, as_unicode(options.lot).strip(), options.out), sep="\n")
    return 0


def _station_language() -> str:
    from app.station import load_station

    try:
        return load_station().language
    except ConfigError as error:
        tell(f"The reports are in English, since the station file cannot be used. {error}")
        return ENGLISH


def _day(text: str) -> date:
    with suppress(ValueError):
        if 2000 <= (day := date.fromisoformat(text)).year < 3000:
            return day
    raise argparse.ArgumentTypeError(f"{text} is not a day such as 2027-01-31")


def _report_run(folder: Path, out: Path | None) -> int:
    from app.records.exports import RESULTS_FILE, write_exports
    from app.records.extract import record_of
    from app.records.rolls import rolls_of_run
    from app.reports.writing import write_roll_reports, write_run_piece_reports

    status = 0
    with record_of(folder) as (connection, run_id):
        try:
            write_exports(connection, run_id, folder)
        except RecordError as error:
            tell(f"The run's own result files were not refreshed. {error}")
            status = 0 if out else 1
        if paths := write_run_piece_reports(connection, run_id, out or folder):
            print(*paths, sep="\n")
            return status
        if not (roll_ids := rolls_of_run(connection, run_id)):
            raise RecordError(f"Nothing was inspected in this run, so it has no report. {RESULTS_FILE} says why.")
        for roll_id in roll_ids:
            try:
                print(*write_roll_reports(connection, roll_id, out or folder, beside=folder), sep="\n")
            except RecordError as error:
                tell(f"loomsight: {error}")
                status = 1
    return status
