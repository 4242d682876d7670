"""Everything that Loomsight does, without a window."""

import os

__version__ = "0.3.0"

# Set before the libraries load: they report usage by default, and log faults that we explain ourselves.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")
# Our matrices are tiny; idle BLAS threads would only spin on the cores that the network needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
