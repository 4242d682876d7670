"""What a training run is asked to do, and what it reports."""

from dataclasses import dataclass, field
from typing import Literal

type Mix = Literal["mosaic", "mixup", "none"]
type Ratio = tuple[float, float, float]  # train, val, test

USUAL_RATIO: Ratio = 8, 1, 1
DEFAULT_MODEL, DEFAULT_EPOCHS = "prc-light-n", 150
SIDE = 320  # the paper's input size
CHECKPOINT_FILE, CONFIG_FILE, MODEL_FOLDER = "checkpoint.safetensors", "config.yaml", "model"  # in a run's folder


@dataclass(frozen=True)
class Plan:
    """Stored in the checkpoint, so it holds plain values only."""

    data: str
    model: str = DEFAULT_MODEL
    width: float = 1.0
    attention: str | None = None  # in place of a YOLOv8 model's own
    focal_loss: bool = False  # on a YOLOv8 model's classes
    start: str | None = None  # a recipe whose model is the starting point
    init: Literal["shipped", "imagenet", "random"] = "shipped"  # without `start`
    epochs: int = DEFAULT_EPOCHS
    minutes: float | None = None  # takes the place of `epochs`
    batch: int = 16
    side: int = SIDE
    scale: float = 1.0
    ratio: Ratio = USUAL_RATIO  # for a set that is not split yet
    mix: Mix = "mosaic"
    soften: bool = False
    clean: list[str] = field(default_factory=list)
    simulated: int = 0
    teacher: str | None = None  # a recipe whose model is imitated
    screening_steps: int | None = None  # None is a short fine-tuning, in proportion to the budget
    seed: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "ratio", tuple(self.ratio))  # JSON gives it back as a list


@dataclass(frozen=True)
class Stepped:
    epoch: int
    progress: float  # 0..1


@dataclass(frozen=True)
class EpochEnded:
    epoch: int
    progress: float
    seconds: float  # since the run began, over all its sittings
    losses: dict[str, float]
    map50: float | None = None  # not every epoch is scored
    map50_95: float | None = None

    @property
    def fitness(self) -> float:
        """The epoch that has the most of it becomes the model."""
        return (self.map50 or 0) + (self.map50_95 or 0)


@dataclass(frozen=True)
class Note:
    text: str


type TrainingEvent = Stepped | EpochEnded | Note
