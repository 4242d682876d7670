"""The features: what each works on, its command, and what an operator does for it in the window."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.features import deeds, media, records


@dataclass(frozen=True)
class Feature:
    title: str
    usual: str  # empty if the job has no size
    source: Callable[[Path, int], object]  # takes a folder for inputs, and the multiple. It may fill the station too.
    command: str = ""
    window: Callable[..., None] | None = None


def _photos(count: int, pattern: str = "denim/images/*/*") -> Callable[[Path, int], Path]:
    return partial(media.photos, pattern=pattern, count=count)


_DETECT = "detect {source}"
_MILL = f"{records.ROLLS} rolls on record"
_ROLL = f"A roll of {records.DEFECTS} defects"

FEATURES = {
    "paint": Feature("Opening the window, to its first paint", _MILL, records.mill, window=deeds.see_first_paint),
    "launch": Feature("Opening the window, until it can inspect", _MILL, records.mill, window=deeds.await_model),
    "picture": Feature("One picture, saved", "2.5 megapixels", media.picture, _DETECT, deeds.inspect),
    "folder": Feature("A folder, saved", "50 photos", _photos(50), _DETECT, deeds.inspect),
    "video": Feature("A video, saved", "3,500 px of cloth", media.film, _DETECT, deeds.inspect),
    "pieces": Feature(
        "Pieces", "20 photos", _photos(20, "sewing/images/val/*"), f"{_DETECT} --cfg sewing", deeds.inspect_pieces
    ),
    "heat": Feature("Heat maps, saved", "10 photos", _photos(10), f"{_DETECT} --heat-maps", deeds.inspect_with_heat),
    "teach": Feature(
        "Teaching", "8 strips", _photos(8, media.GOOD_CLOTH), "teach {source} --out {out}", deeds.teach_cloth
    ),
    "taught": Feature(
        "Inspecting a taught cloth",
        f"{media.TAUGHT_STRIPS} strips",
        media.taught_cloth,
        "detect {source}/strips --cfg {source}/cloth",
        deeds.inspect_taught,
    ),
    "open-roll": Feature("Opening a roll in Review", _ROLL, records.roll, window=deeds.open_roll),
    "review": Feature(
        "Confirming a defect, then the rest; reports follow each",
        _ROLL,
        records.reported_roll,
        window=deeds.review_roll,
    ),
    "history": Feature("History: opening, and a search", _MILL, records.mill, window=deeds.search_history),
    "report": Feature("A roll's reports", _ROLL, records.roll, "report {source}", deeds.report_roll),
    "lot": Feature(
        "A lot's reports",
        f"{records.ROLLS_OF_THE_LOT} rolls",
        records.lot,
        "report --lot {source} --out {out}",
        deeds.report_lot,
    ),
    "label": Feature(
        f"Label: adding a folder, and {deeds.LABELLED} labels", "50 photos", _photos(50), window=deeds.label_pictures
    ),
    "import": Feature(
        "Checking a data set", "100 photos", partial(media.data_set, train=80, val=20), window=deeds.check_data_set
    ),
    "evaluate": Feature(
        "Evaluating; the window compares two models",
        f"{media.EVALUATED} photos",
        media.finished_training,
        "evaluate {source} --out {out}",
        deeds.compare_models,
    ),
    "train": Feature(
        "Training for an epoch, with packing",
        "32 photos, and 8 in val",
        partial(media.data_set, train=32, val=8),
        "train {source} --out {out} --from fabric " + " ".join(f"--{key} {n}" for key, n in deeds.TRAINING.items()),
        deeds.train_model,
    ),
    "export": Feature("Exporting to ONNX", "", lambda *_: "fabric", "export --cfg {source} --out {out}.onnx"),
    "simulate": Feature(
        "Simulating a roll", "100 frames", lambda _, times: 100 * times, "simulate --out {out}.mp4 --frames {source}"
    ),
    "backup": Feature("A backup", _MILL, records.mill, "backup {out}", deeds.back_up),
    "restore": Feature("Restoring it", _MILL, records.backup, "restore {source}", deeds.restore),
    "sweep": Feature(
        "Halving the media; the command then inspects a photo",
        f"{records.SWEPT_ROLLS * records.DEFECTS_A_ROLL:,} files",
        records.over_budget,
        "detect {source}/photo.jpg --station {source}/station.yaml",
        deeds.apply_budget,
    ),
    "doctor": Feature("The doctor", _MILL, records.mill, "doctor", deeds.call_doctor),
}
