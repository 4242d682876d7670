"""Joins a run to the plant: through the window's links, or through links of its own that end with it."""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import Self

from app.events import Controls, Notice
from app.plant.plant import Plant
from app.plant.settings import PlantSettings
from app.plant.signaller import Reach, Signaller
from app.setup import Setup
from app.simulator.demo import DemoRoll, DemoSeams
from app.sources.catalogue import File, Source

HELD = "The machine is held by a stop until that is acknowledged, in the window or by the machine's button."


def reach_of(sources: Sequence[Source], demo: bool, settings: PlantSettings) -> Reach:
    if demo or any(isinstance(source, DemoRoll | DemoSeams) for source in sources):
        return Reach(broker=False, machine=False, encoder=False)
    live = not any(isinstance(source, File) for source in sources)
    return Reach(broker=True, machine=live or settings.files_too, encoder=live)


class Joint:
    def __init__(self, plant: Plant | None, settings: PlantSettings, setup: Setup, reach: Reach) -> None:
        self._own, self._setup, self._reach = plant is None, setup, reach
        # A look at some files must not disturb a program that runs the line meanwhile.
        self._plant = plant or Plant("status" if reach.machine else "status-of-files")
        self._settings = replace(settings, modbus=None) if self._own and not reach.machine else settings
        self._signaller: Signaller | None = None
        self._left: dict[str, str] | None = None
        self._told, self._last_alarm = dict[str, str](), uuid.uuid7()

    def __enter__(self) -> Self:
        """Raises LinkError while another program's run drives the machine."""
        with ExitStack() as claimed:
            if self._reach.machine and self._settings.modbus:
                claimed.enter_context(self._plant.turn.claim())
            if self._settings.connected or self._setup.recipe.signals or self._plant.book:
                self._plant.set_up(self._settings)
            self._claimed = claimed.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        with self._claimed:
            if self._own:
                self._left = self._held() | self._plant.close()

    def signaller(self, run_id: uuid.UUID, controls: Controls) -> Signaller:
        self._signaller = Signaller(self._plant, run_id, self._setup, controls, self._reach)
        return self._signaller

    def news(self) -> Iterator[Notice]:
        """Whoever lends the links shows their notices and alarms, between runs too."""
        notices = dict(self._signaller.notices()) if self._signaller else {}
        if self._own:
            for alarm in self._plant.alarms:
                if alarm.id > self._last_alarm:
                    self._last_alarm = alarm.id
                    yield Notice("alarm", f"Alarm. {alarm.what}.")
            notices |= self._held() | self._plant.notices() if self._left is None else self._left
        told, self._told = self._told, notices
        yield from (
            Notice(topic, notices.get(topic)) for topic in told | notices if told.get(topic) != notices.get(topic)
        )

    def _held(self) -> dict[str, str]:
        holds = (machine := self._plant.machine) and not machine.settings.stop_ms
        return {"held": HELD} if holds and any(alarm.stop == "sent" for alarm in self._plant.alarms) else {}
