"""Check this PC, its record, and the cameras and servers that the station file names."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from app.cli.options import add_config, add_json, add_station
from app.paths import default_save_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    add_station(parser)
    parser.add_argument("--out", type=Path, metavar="DIR", help="the save folder (default: Documents/Loomsight)")
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    from app.upkeep.doctor import examine

    found = []
    for topic, finding in examine(options.cfg, options.out or default_save_folder(), options.station):
        found.append({"topic": topic} | asdict(finding))
        if not options.json:
            level = finding.level if finding.level == "ok" else finding.level.upper()
            print(f"{level:<9}{topic:<14}{finding.text}", flush=True)
            if finding.advice:
                print(f"{'':<23}{finding.advice}")
    if options.json:
        print(json.dumps(found, indent=1, ensure_ascii=False))
    return int(any(each["level"] == "failure" for each in found))
