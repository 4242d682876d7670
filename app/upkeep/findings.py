"""What the doctor finds."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "warning", "failure"]  # a failure keeps the station from working, or puts data at risk
    text: str
    advice: str = ""
