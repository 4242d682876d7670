"""Publishes the station's status, and the events in the record's outbox. Each event arrives at least once."""

import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy as sa

from app.errors import ConfigError, RecordError
from app.plant.link import Link, LinkError, cause_of
from app.plant.mqtt_session import CONNECTION_LOST, MqttSession, open_session
from app.plant.settings import Mqtt, PlantSettings
from app.records.database import now, opened
from app.records.schema import outbox

STATUS_SECONDS = 0.7  # its answer also shows that the broker is there
EVENTS_AT_A_TIME = 50
DOUBTED_SECONDS = 2.0  # a broker that dies may lose what it has just confirmed, so that is sent again
REFUSED_RETRY_SECONDS = 10.0


class MqttLink(Link[MqttSession]):
    """After the broker refuses an event, those of its type stay in the outbox, and only the oldest is retried."""

    def __init__(self, settings: Mqtt, topic: str, status_topic: str, status: Callable[[], dict[str, Any]]) -> None:
        super().__init__("mqtt")
        self._settings, self._topic, self._status = settings, topic, status
        self._status_topic = f"{topic}/{status_topic}"
        self._accepted_at: dict[int, float] = {}  # monotonic time, by outbox number, until the row is deleted
        self._refused_rows: dict[str, sa.Row[Any]] = {}  # the oldest, by event type
        self._refusals: dict[str, str] = {}  # the broker's reason, by topic
        self._sent_to, self._more, self._retry_at = 0, True, 0.0

    @property
    def problem(self) -> str | None:
        refusals = self._refusals.copy()
        if refusals and self._cause in (None, CONNECTION_LOST):
            return self._worded(_describe_refusal(*next(iter(refusals.items()))))
        return super().problem

    def read_outbox(self) -> None:
        self._more = True
        self.wake()

    @contextmanager
    def _connected(self) -> Iterator[MqttSession]:
        self._sent_to, self._more = 0, True
        self._accepted_at.clear()
        gone = self._status_topic, {"station": self._status()["station"], "state": "offline"}
        with open_session(self._settings, will=gone) as session:
            yield session
            self._publish(session, *gone, retain=True)
            session.disconnect()

    def _work(self, session: MqttSession) -> float:
        if self._status_topic in self._refusals:
            session.keep_alive()
        else:
            self._publish(session, self._status_topic, self._status(), retain=True)
        if self._refusals and time.monotonic() >= self._retry_at:
            self._retry_refused_topics()
        if self._more:
            self._publish_unsent_rows(session)
        with suppress(RecordError):  # a full disk must not cost the connection, which tells of it
            self._delete_accepted_rows()
        return 0 if self._more else STATUS_SECONDS

    def _publish_unsent_rows(self, session: MqttSession) -> None:
        self._more = False
        is_allowed = outbox.c.event["type"].as_string().not_in(list(self._refused_rows))
        query = outbox.select().where(outbox.c.number > self._sent_to, is_allowed).order_by(outbox.c.number)
        with opened() as connection:
            rows = connection.execute(query.limit(EVENTS_AT_A_TIME)).all()
        for row in rows:
            if row.number not in self._accepted_at and row.event["type"] not in self._refused_rows:
                self._publish_row(session, row)
            self._sent_to = row.number
        if len(rows) == EVENTS_AT_A_TIME:
            self._more = True

    def _retry_refused_topics(self) -> None:
        """Each on a session of its own: a broker that disconnects after a refusal would publish the will."""
        if self._status_topic in self._refusals:
            with open_session(self._settings) as session:
                self._publish(session, self._status_topic, self._status(), retain=True)
                session.disconnect()
        for row in list(self._refused_rows.values()):
            with open_session(self._settings) as session:
                self._publish_row(session, row)
                session.disconnect()
            self._accepted_at.pop(row.number, None)  # after a restore, that number may belong to another event
        self._sent_to, self._more = 0, True

    def _publish_row(self, session: MqttSession, row: sa.Row[Any]) -> None:
        event_type = row.event["type"]
        if self._publish(session, f"{self._topic}/events/{event_type}", row.event):
            self._accepted_at[row.number] = time.monotonic()
            self._refused_rows.pop(event_type, None)
        else:
            self._refused_rows[event_type] = row

    def _publish(self, session: MqttSession, topic: str, body: dict[str, Any], retain: bool = False) -> bool:
        """Return whether the broker accepted the message."""
        with self._asking():
            refusal = session.publish(topic, body, retain)
        if refusal:
            self._refusals[topic] = refusal
            self._retry_at = time.monotonic() + REFUSED_RETRY_SECONDS
        else:
            self._refusals.pop(topic, None)
        return refusal is None

    def _delete_accepted_rows(self) -> None:
        safe_before = time.monotonic() - (0 if self._closing.is_set() else DOUBTED_SECONDS)
        numbers = [number for number, accepted_at in self._accepted_at.items() if accepted_at <= safe_before]
        if not numbers:
            return
        with opened() as connection:
            statement = outbox.delete().where(outbox.c.number == sa.bindparam("accepted"))
            connection.execute(statement, [{"accepted": number} for number in numbers])
            connection.commit()
        for number in numbers:
            del self._accepted_at[number]
        if not self._accepted_at:  # a restored record numbers its events from an earlier place
            self._sent_to = 0

    def _unfinished(self) -> bool:
        return self._more

    def _worded(self, cause: str) -> str:
        return f"The MQTT broker at {self._settings.address} gets no events: {cause}. They are kept until it does."


def create_event(event_type: str, station: str, /, **fields: object) -> dict[str, Any]:
    return {"id": str(uuid.uuid7()), "type": event_type, "station": station, "at": format_current_time(), **fields}


def format_current_time() -> str:
    return f"{now().isoformat(timespec='milliseconds')}Z"


def try_mqtt(settings: Mqtt, password: str | None, station: str = "") -> str:
    """Publish one `notice` event without text, since only a publication shows whether the broker's ACL allows it."""
    plant = PlantSettings(station, mqtt=settings)
    topic = f"{plant.topic}/events/notice"
    event = create_event("notice", plant.name, run=None, roll=None, live=False, topic="test", text=None)
    try:
        with open_session(settings, password) as session:
            refusal = session.publish(topic, event)
            session.disconnect()
        if refusal:
            raise LinkError(_describe_refusal(topic, refusal))
    except (LinkError, ConfigError, OSError) as error:
        raise LinkError(f"The MQTT broker at {settings.address} cannot be used: {cause_of(error)}.") from error
    return "The broker answers, and lets this station in."


def _describe_refusal(topic: str, reason: str) -> str:
    return f"it refuses the topic {topic} ({reason})"
