"""Small simulated inputs: pictures, a video, and a camera that streams on loopback."""

import itertools
import threading
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np
from PIL import Image

from app.records.video_writer import VideoWriter
from app.simulator.scenes import Scene
from tests.support import scene_with

WIDTH, HEIGHT = 320, 256


class Media:
    def __init__(self, root):
        self.folder, self.video = root / "pictures", root / "roll.mp4"
        self.folder.mkdir()
        self.faulty, self.other = self.folder / "a.png", self.folder / "b.png"
        Image.fromarray(scene_with("stain", "hole").picture()).save(self.faulty)
        Image.fromarray(scene_with("stain", seed=5).picture()).save(self.other)
        self.frames = list(scene_with("stain", "hole", width=WIDTH, length=640).frames(HEIGHT, 8))
        self.other_frames = list(Scene.random(WIDTH, 640, (), np.random.default_rng(8)).frames(HEIGHT, 8))
        with closing(VideoWriter(self.video, quality=18)) as writer:
            for index, picture in enumerate(self.frames):
                writer.write(picture, index / 30)


def jpeg(picture):
    return cv2.imencode(".jpg", picture[..., ::-1])[1].tobytes()


def with_noise(picture, number):
    """No two pictures of a real camera are the same. A change in one corner alone would be a clock overlay."""
    return picture ^ np.random.default_rng(number).integers(0, 4, (*picture.shape[:2], 1), np.uint8)


class Mjpeg(BaseHTTPRequestHandler):
    def stream(self, pictures):
        self.send_response(200)
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        with suppress(OSError):
            for picture in map(jpeg, pictures):
                head = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(picture)
                self.wfile.write(head + picture + b"\r\n")

    def log_message(self, *_):
        pass


class _ToAndFro(Mjpeg):
    def do_GET(self):
        self.stream(self._pictures(self.server))

    def _pictures(self, camera):
        places = range(len(camera.pictures))
        for number, place in enumerate(itertools.cycle([*places, *reversed(places)])):
            if camera.off.wait(0.08):
                return
            pictures = [camera.black] if camera.covered else camera.pictures
            seen = np.frombuffer(pictures[place % len(pictures)], np.uint8)
            yield with_noise(cv2.imdecode(seen, cv2.IMREAD_COLOR_RGB), number)


@contextmanager
def on_loopback(handler, off):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.off, server.url = off, f"http://127.0.0.1:{server.server_port}/cloth"
        thread = threading.Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        try:
            yield server
        finally:
            off.set()
            server.shutdown()
            thread.join()


@contextmanager
def serving(frames):
    """The cloth runs to and fro under this camera, unless it is `covered`."""
    with on_loopback(_ToAndFro, threading.Event()) as camera:
        camera.pictures, camera.black, camera.covered = list(map(jpeg, frames)), jpeg(np.zeros_like(frames[0])), False
        yield camera
