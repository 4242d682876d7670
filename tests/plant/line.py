"""A line for the tests: a camera that they steer, a run on its own thread, and the plant's side of the links."""

import json
import queue
import threading
import time
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import yaml
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from app.events import Controls, DefectEvent, Inspected, Notice
from app.inspection import Job, inspect
from app.plant.database import SHARED, opened_plant
from app.plant.rules import read_signals
from app.plant.settings import Modbus, PlantSettings
from app.records import schema
from app.records.database import opened
from app.roll.record import RollDetails
from app.sources.frames import Frame, Item, ItemEnded, Scan
from app.station import Station
from tests.moving.films import HOLE, STAIN, VIEW, cloth, shipped, views
from tests.servers import HOST, PASSWORD, until

STOP, MARKER, ALARM, HEARTBEAT, INSPECTING, BUTTON = range(6)
MM_PER_PIXEL = 2.0
PAST_HOLE, PAST_STAIN = 460, 900  # where the view begins, once each is well within it


def rules(text):
    return read_signals(yaml.load(text, yaml.BaseLoader), "signals")


def wired(plc, **others):
    coils = {"stop_coil": STOP, "marker_coil": MARKER, "alarm_coil": ALARM, "heartbeat_coil": HEARTBEAT}
    return Modbus(host=HOST, port=plc.port, inspecting_coil=INSPECTING, acknowledge_coil=BUTTON, **coils | others)


class Camera:
    """It films a hole and then a stain. The cloth runs as far as it is told to, and stands there."""

    name = "camera"

    def __init__(self):
        self.top, self.target, self.trouble = 0, 0, None
        self.rows_lost = None  # a number makes it a line-scan camera

    def arrivals(self, stopped):
        item, index, began = Item(self.name, "live", paced=True), 0, time.monotonic()
        while not stopped.wait(0.05):
            if self.trouble == "gone":
                continue
            if self.trouble == "crash":
                raise RuntimeError("the driver fell over")
            self.top = min(self.top + 20, self.target)
            frame = Frame.decoded(item, self._picture(index), index, time.monotonic() - began)
            frame = frame if self.rows_lost is None else replace(frame, scan=Scan(0, self.top + self.rows_lost))
            yield replace(frame, captured=frame.captured - 30) if self.trouble == "late" else frame
            index += 1
        yield ItemEnded(item)

    def _picture(self, index):
        if self.trouble == "jumbled":
            return np.random.default_rng(index).integers(90, 170, (VIEW, VIEW, 3), np.uint8)
        return views(cloth(HOLE, STAIN), [self.top])[0] * np.uint8(self.trouble != "covered")


class Run(threading.Thread):
    def __init__(self, out, signals="[]", camera=None, job=None, **plant):
        super().__init__()
        self.camera, self.controls, self.error = camera or Camera(), Controls(), None
        self.notices, self.said, self.defects, self.frames = {}, [], set(), 0
        self.may_go_on = threading.Event()
        self.may_go_on.set()
        setup = replace(shipped(), recipe=replace(shipped().recipe, signals=rules(signals)))
        station = Station(mm_per_pixel=MM_PER_PIXEL, plant=PlantSettings("frame 1", **plant))
        self._job = replace(Job([self.camera], setup, out, "none", station, RollDetails("R1")), **job or {})

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.controls.stopped.set()
        self.may_go_on.set()
        self.join()
        assert self.error is None or self.camera.trouble == "crash", self.error

    def run(self):
        try:
            for event in inspect(self._job, self.controls):
                self.may_go_on.wait()
                if isinstance(event, Notice):
                    self.notices[event.topic] = event.text
                    self.said += filter(None, [event.text])
                elif isinstance(event, DefectEvent):
                    self.defects.add(event.defect.class_name)
                self.frames += isinstance(event, Inspected)
        except Exception as error:
            self.error = error

    def wind_to(self, top, found=None):
        self.camera.target = top
        until(lambda: self.camera.top == top and (found is None or found in self.defects))
        self.goes_on()

    def goes_on(self, frames=3):
        before = self.frames
        until(lambda: self.frames >= before + frames)


class Listener:
    """A subscriber whose session outlasts a restart of the broker."""

    def __init__(self):
        self.messages = []

    def events(self, kind=None):
        """Each once, by its id."""
        once = {body["id"]: body for topic, body in self.messages if "/events/" in topic}
        return [body for body in once.values() if kind in (None, body["type"])]

    def status(self):
        return next((body for topic, body in reversed(self.messages) if topic.endswith("/status")), {})


@contextmanager
def listening(mosquitto):
    listener, subscribed = Listener(), queue.SimpleQueue()
    client = Client(CallbackAPIVersion.VERSION2, "the plant", clean_session=False)
    client.username_pw_set("loomsight", PASSWORD)
    client.reconnect_delay_set(0.1, 0.1)
    client.on_connect = lambda *_: client.subscribe("loomsight/#", qos=1)
    client.on_subscribe = lambda *_: subscribed.put(True)
    client.on_message = lambda _c, _d, message: listener.messages.append((message.topic, json.loads(message.payload)))
    client.connect(HOST, mosquitto.port)
    client.loop_start()
    try:
        subscribed.get(timeout=60)
        client.publish("hello", "{}", qos=1).wait_for_publish(60)  # by now the broker has saved the subscription
        yield listener
    finally:
        client.disconnect()
        client.loop_stop()


def rows_of(connection):
    return {table.name: sorted(map(repr, connection.execute(table.select()).all())) for table in schema.RECORD_TABLES}


def own_rows():
    with opened() as connection:
        return rows_of(connection)


def plant_rows(database):
    with opened_plant(database) as connection:
        return rows_of(connection)


def shared(database, table):
    with opened_plant(database) as connection:
        return connection.execute(SHARED[table].select().order_by(*SHARED[table].primary_key)).all()
