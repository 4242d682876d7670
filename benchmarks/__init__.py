"""Speed and memory, measured beside the peer in one run. Run each from the repository: `python -m benchmarks.NAME`."""
