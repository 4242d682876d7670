"""A real RTSP server, and a camera that publishes H.264 to it."""

import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress

import av

from tests.cameras.line import FRAME_SECONDS, PATIENCE_SECONDS
from tests.moving.films import VIEW, WIDTH
from tests.servers import free_port, program

SETTINGS = """
rtspAddress: 127.0.0.1:{port}
rtspTransports: [tcp]
rtmp: no
hls: no
webrtc: no
srt: no
authInternalUsers:
- {{user: any, permissions: [{{action: publish}}]}}
- {{user: admin, pass: s3cret, permissions: [{{action: read}}]}}
paths: {{cloth: {{}}}}
"""


class Server:
    def __init__(self, folder):
        self.place = f"127.0.0.1:{(port := free_port())}/cloth"
        self.url = f"rtsp://admin:s3cret@{self.place}"
        self.settings, self.published = folder / "mediamtx.yml", threading.Event()
        self.settings.write_text(SETTINGS.format(port=port))

    def start(self):
        self.process = subprocess.Popen([program("mediamtx"), self.settings], stdout=subprocess.DEVNULL)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def publish(self, eye):
        options = {"preset": "ultrafast", "tune": "zerolatency", "crf": "17", "g": "10", "threads": "1"}
        url, tcp = f"rtsp://{self.place}", {"rtsp_transport": "tcp"}
        while not eye.off.wait(0.1):
            with suppress(av.FFmpegError, OSError), av.open(url, "w", "rtsp", container_options=tcp) as output:
                stream = output.add_stream("libx264", round(1 / FRAME_SECONDS), options, width=WIDTH, height=VIEW)
                while not eye.off.wait(FRAME_SECONDS):
                    output.mux(stream.encode(av.VideoFrame.from_ndarray(eye.picture(), "rgb24")))
                    self.published.set()


@contextmanager
def publishing(eye, folder):
    server = Server(folder)
    publisher = threading.Thread(target=server.publish, args=(eye,))
    with ExitStack() as endings:
        server.start()
        publisher.start()
        for ending in (publisher.join, server.kill, eye.off.set):
            endings.callback(ending)
        assert server.published.wait(PATIENCE_SECONDS)
        yield server
