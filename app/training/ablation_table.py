"""An ablation's figures beside the paper's, as Markdown and CSV, with the conditions that they hold under."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from app.training.dataset import Dataset
from app.training.plan import EpochEnded, Plan
from app.training.studies import Row, Study

MARKDOWN_FILE, CSV_FILE = "table.md", "table.csv"
FIGURES = {  # the heading, and the decimals
    "parameters_m": ("Parameters, M", 2),
    "gflops": ("GFLOPs", 1),
    "ms": ("ms", 1),
    "precision": ("Precision", 3),
    "recall": ("Recall", 3),
    "map50": ("mAP50", 3),
    "map50_95": ("mAP50-95", 3),
}


@dataclass(frozen=True)
class Outcome:
    row: Row
    figures: dict[str, float]  # by the keys of FIGURES
    history: list[EpochEnded]
    steps: int
    trained_on: str
    timed_on: str


def write_tables(study: Study, outcomes: Sequence[Outcome], plan: Plan, data: Dataset, folder: Path) -> None:
    location = Path(plan.data)
    name = (location if location.is_dir() else location.parent).name
    budget = f"{plan.minutes:g} minutes" if plan.minutes else f"{plan.epochs} epochs"
    headings = ["Row", "Network", *(heading for heading, _ in FIGURES.values()), "Epochs", "Steps"]
    table = [headings, ["---"] * 2 + ["--:"] * (len(headings) - 2), *map(_cells, outcomes)]
    trained_on = "; ".join(dict.fromkeys(outcome.trained_on for outcome in outcomes))
    unequal = " A quicker network takes more steps in that time, and the last epoch may be partial."
    lines = [
        f"# Ablation on {name}, at width {plan.width:g} and {budget} a row",
        "",
        f"After {study.source}. The paper's figures are in brackets.",
        "",
        *(f"| {' | '.join(cells)} |" for cells in table),
        "",
        f"- Data: {name}, {len(data.classes)} classes, {len(data.train)} train and {len(data.val)} val pictures. "
        "Each row's best epoch is chosen on val and reported on val; precision and recall are at the best mean F1.",
        f"- Training: {budget} a row from random weights, with Loomsight's initialisation, augmentation and "
        f"optimiser, at {plan.side} px and batch {plan.batch}, on {trained_on}." + (unequal if plan.minutes else ""),
        f"- One run a row (seed {plan.seed}), so small differences between rows may be chance.",
        f"- Parameters and GFLOPs are unfused, at 640 px. ms is the median for one {plan.side} px picture through "
        f"the fused network in torch, on {outcomes[0].timed_on}.",
        f"- The paper: {study.conditions}. Compare the order of the rows, not the figures themselves.",
    ]
    (folder / MARKDOWN_FILE).write_text("\n".join(lines) + "\n", encoding="utf-8")
    conditions = {"data": location.absolute(), "width": plan.width, "budget": budget}
    records = [_record(outcome) | conditions for outcome in outcomes]
    with (folder / CSV_FILE).open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(records[0]))
        writer.writeheader()
        writer.writerows(records)


def _cells(outcome: Outcome) -> list[str]:
    row = outcome.row
    figures = (
        f"{outcome.figures[key]:.{decimals}f}" + (f" ({row.paper[key]:.{decimals}f})" if key in row.paper else "")
        for key, (_, decimals) in FIGURES.items()
    )
    return [row.name, row.title, *figures, str(len(outcome.history)), str(outcome.steps)]


def _record(outcome: Outcome) -> dict[str, object]:
    record: dict[str, object] = {"row": outcome.row.name, "network": outcome.row.title}
    for key in FIGURES:
        record |= {key: round(outcome.figures[key], 4), f"paper_{key}": outcome.row.paper.get(key)}
    course = {"epochs": len(outcome.history), "steps": outcome.steps}
    return record | course | {"trained_on": outcome.trained_on, "timed_on": outcome.timed_on}
