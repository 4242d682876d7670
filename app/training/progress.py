"""How far a training run has come, and how long it has yet to go."""

from dataclasses import dataclass, field

from app.training.plan import EpochEnded, Stepped, TrainingEvent


@dataclass
class Progress:
    epochs: list[EpochEnded] = field(default_factory=list)
    seconds_left: float | None = None  # of learning; unknown until two steps have been timed
    _stepped_to: float = 0.0
    _timed_from: tuple[float, float] | None = None  # a time, and the share that was done then

    @property
    def share(self) -> float:
        return max(self._stepped_to, self.epochs[-1].progress if self.epochs else 0.0)

    def add(self, event: TrainingEvent, now: float) -> None:
        if isinstance(event, EpochEnded):
            self.epochs.append(event)
        elif isinstance(event, Stepped):
            self._stepped_to = event.progress
            began, done_then = self._timed_from = self._timed_from or (now, event.progress)
            if event.progress > done_then:
                self.seconds_left = (now - began) * (1 - event.progress) / (event.progress - done_then)

    def forget_pace(self) -> None:
        """After a pause, which says nothing about the speed."""
        self._timed_from = None
