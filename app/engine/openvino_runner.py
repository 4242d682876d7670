"""Runs a graph on the CPU, one picture on each core."""

import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from queue import Empty, SimpleQueue

import openvino as ov

from app.cores import CORES
from app.detections import Array
from app.paths import cache_folder

# A graph for one shape gives the same numbers, quicker and on every core. Compiling it costs as much as these pixels.
PIXELS_BEFORE_COMPILING, KEPT_SHAPES = 1_500_000, 16
KEPT_KERNELS = 1000  # by the graph for any shape: those of a dozen shapes, at 12 MB a shape

type _Shape = tuple[int, ...]

_compiler = ThreadPoolExecutor(1, "compiler")


class _Compiled:
    def __init__(self, graph: ov.Model, precision: str) -> None:
        core = ov.Core()
        with suppress(OSError):  # without a cache, starting is only slower
            (graphs := cache_folder() / "graphs").mkdir(parents=True, exist_ok=True)
            core.set_property({"CACHE_DIR": str(graphs)})
        # In several streams, a graph for any shape gave wrong scores for the sewing model (OpenVINO 2026.5).
        streams = 1 if graph.is_dynamic() else CORES
        settings = {
            "NUM_STREAMS": streams,
            "SNIPPETS_MODE": "DISABLE",  # these fusions round differently, and only a graph for one shape gets them
            "INFERENCE_NUM_THREADS": streams,
            "INFERENCE_PRECISION_HINT": precision,
            "ENABLE_CPU_PINNING": False,  # the cores are shared with decoding and with the window
            "CPU_RUNTIME_CACHE_CAPACITY": KEPT_KERNELS,
        }
        self._model, self._idle = core.compile_model(graph, "CPU", settings), SimpleQueue[ov.InferRequest]()

    @contextmanager
    def run(self, batch: Array) -> Iterator[list[Array]]:
        try:
            request = self._idle.get_nowait()
        except Empty:
            request = self._model.create_infer_request()
        (given := request.get_input_tensor()).shape = ov.Shape(batch.shape)
        given.data[...] = batch
        yield list(request.infer(share_outputs=True).values())
        self._idle.put(request)


class Runner:
    """No picture waits for its shape to be compiled. One that keeps coming gets its own graph, in the background."""

    def __init__(self, graph: ov.Model, precision: str) -> None:
        self._graph, self._precision, self._any_shape = graph, precision, graph.is_dynamic()
        self._general = _Compiled(graph, precision)  # now, or a camera's first frames would wait for it
        self._special: dict[_Shape, Future[_Compiled]] = {}  # the least recently used first
        self._pixels, self._choosing = Counter[_Shape](), threading.Lock()

    def run(self, batch: Array) -> AbstractContextManager[list[Array]]:
        """The outputs are the graph's own memory, and hold only within the `with` block."""
        with self._choosing:
            special = self._special_for(batch.shape) if self._any_shape else None
        return (special.result() if special and special.done() else self._general).run(batch)

    def _special_for(self, shape: _Shape) -> Future[_Compiled] | None:
        if special := self._special.pop(shape, None):
            return self._special.setdefault(shape, special)
        self._pixels[shape] += shape[1] * shape[2]
        # One at a time, since the program cannot end while any is due.
        if self._pixels[shape] >= PIXELS_BEFORE_COMPILING and all(map(Future.done, self._special.values())):
            del self._pixels[shape]
            if len(self._special) == KEPT_SHAPES:
                del self._special[next(iter(self._special))]
            self._special[shape] = _compiler.submit(self._compile, shape)
        return None

    def _compile(self, shape: _Shape) -> _Compiled:
        graph = self._graph.clone()
        graph.reshape(list(shape))
        return _Compiled(graph, self._precision)
