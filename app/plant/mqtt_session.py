"""One connection to an MQTT broker. It uses MQTT 5 where it can: 3.1.1 acknowledges even a message that it refuses."""

import json
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from app.core.certificates import resolve_ca_file
from app.plant.link import TIMEOUT_SECONDS, LinkError, explain_default_tls, need
from app.plant.settings import Mqtt
from app.secrets import secret

KEEPALIVE_SECONDS = 3
CONNECTION_LOST = "the connection was lost"
_UNSUPPORTED_PROTOCOL_VERSION = 132

type Message = tuple[str, dict[str, Any]]  # topic and JSON body


class _DisconnectedError(LinkError):
    """The broker closed the connection, or does not support the protocol version."""


class MqttSession:
    def __init__(self, use_mqtt5: bool) -> None:
        from paho.mqtt.client import Client
        from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion

        protocol = MQTTProtocolVersion.MQTTv5 if use_mqtt5 else MQTTProtocolVersion.MQTTv311
        client_id = f"loomsight{uuid.uuid4().hex[:14]}"
        self._client = Client(CallbackAPIVersion.VERSION2, client_id, protocol=protocol, reconnect_on_failure=False)
        self._client.connect_timeout = TIMEOUT_SECONDS
        self._client.on_publish = lambda _client, _data, mid, reason, _properties: self._pubacks.update({mid: reason})
        self._pubacks: dict[int, Any] = {}  # reason codes, by message id

    def connect(self, settings: Mqtt, password: str | None, will: Message | None) -> None:
        client, connacks = self._client, list[Any]()
        client.on_connect = lambda _client, _data, _flags, reason, _properties: connacks.append(reason)
        if settings.user:
            client.username_pw_set(settings.user, password)
        use_tls = settings.requires_tls(is_confidential=bool(settings.user and password))
        if use_tls:
            client.tls_set(str(resolve_ca_file(settings.ca_file)) if settings.ca_file else None)
        if will:
            client.will_set(will[0], _serialize(will[1]), qos=1, retain=True)
        with explain_default_tls(use_tls and settings.tls is None):
            client.connect(settings.host, settings.port, KEEPALIVE_SECONDS)
        self._run_until(lambda: bool(connacks))
        reason = connacks[0]
        if reason.is_failure:
            error_type = _DisconnectedError if reason.value == _UNSUPPORTED_PROTOCOL_VERSION else LinkError
            raise error_type(f"it refuses this station ({reason})")

    def publish(self, topic: str, body: dict[str, Any], retain: bool = False) -> str | None:
        """Publish with QoS 1 and wait for the acknowledgement. Return the broker's reason for a refusal, or None.

        Some brokers (Mosquitto 2.0.11) close the connection after a refusal.
        """
        info = self._client.publish(topic, _serialize(body), qos=1, retain=retain)
        if info.rc:
            raise _DisconnectedError(CONNECTION_LOST)
        self._run_until(lambda: info.mid in self._pubacks)
        reason = self._pubacks.pop(info.mid)
        return str(reason) if reason.is_failure else None

    def keep_alive(self) -> None:
        if self._client.loop(0):
            raise _DisconnectedError(CONNECTION_LOST)

    def disconnect(self) -> None:
        """Without this, the broker publishes the will."""
        self._client.disconnect()

    def close(self) -> None:
        if connection := self._client.socket():
            connection.close()

    def _run_until(self, is_done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not is_done():
            if self._client.loop(0.1) and not is_done():
                raise _DisconnectedError(CONNECTION_LOST)
            if time.monotonic() > deadline:
                raise LinkError("it does not answer")


@contextmanager
def open_session(settings: Mqtt, password: str | None = None, will: Message | None = None) -> Iterator[MqttSession]:
    """Connect with `password`, or else with the stored one."""
    need("paho.mqtt", "paho-mqtt")
    # MQTT 5 is tried twice, so that one dropped connection does not downgrade the session.
    for use_mqtt5 in (True, True, False):
        with closing(MqttSession(use_mqtt5)) as session:
            try:
                session.connect(settings, password or secret(settings.secret_name), will)
            except _DisconnectedError:
                if use_mqtt5:
                    continue
                raise
            yield session
            return


def _serialize(body: dict[str, Any]) -> str:
    return json.dumps(body, ensure_ascii=False, default=str)
