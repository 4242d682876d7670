"""What the classes of a model are called in the window."""

from app.language import class_labels
from app.setup import Setup


def labels_on_record(setup: Setup) -> dict[str, str]:
    return dict(zip(setup.detector.classes, setup.labels, strict=True))


def shown_labels(setup: Setup) -> tuple[str, ...]:
    """In the model's order."""
    return tuple(class_labels(labels_on_record(setup)).values())
