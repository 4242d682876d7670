"""Writes an MP4 that plays even if the program is killed halfway."""

from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from app.detections import Picture

TIME_BASE = Fraction(1, 90_000)
_FRAGMENTED = {
    "movflags": "frag_keyframe+empty_moov+default_base_moof",
    "frag_duration": "500000",
    "flush_packets": "1",
}


class VideoWriter:
    """Takes its size from the first picture. Raises OSError when the disk refuses."""

    def __init__(self, path: Path, quality: int = 25) -> None:
        self._container = av.open(f"file:{path}", "w", "mp4", container_options=_FRAGMENTED)
        options = {"preset": "ultrafast", "tune": "zerolatency", "crf": str(quality)}
        self._stream = self._container.add_stream("libx264", 30, options, time_base=TIME_BASE, thread_count=1)
        self._last_tick, self.bytes = -1, 0

    def write(self, picture: Picture, seconds: float) -> None:
        height, width = picture.shape[:2]
        if height % 2 or width % 2:  # players need even sides
            picture = cv2.copyMakeBorder(picture, 0, height % 2, 0, width % 2, cv2.BORDER_REPLICATE)
        if self._last_tick < 0:
            self._stream.cctx.height, self._stream.cctx.width = picture.shape[:2]
        frame = av.VideoFrame.from_ndarray(
            np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGB2YUV_I420), np.uint8), "yuv420p"
        )
        self._last_tick = max(self._last_tick + 1, round(seconds / TIME_BASE))
        frame.pts, frame.time_base = self._last_tick, TIME_BASE
        packets = self._stream.encode(frame)
        self.bytes += sum(packet.size for packet in packets)
        self._container.mux(packets)

    def close(self) -> None:
        with self._container:
            if self._last_tick >= 0:
                self._container.mux(self._stream.encode(None))
