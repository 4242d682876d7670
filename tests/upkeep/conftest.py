"""A real, small file system that a test can fill."""

import contextlib
import shutil
import subprocess
import sys

import pytest


class Disk:
    def __init__(self, path):
        self.path, self._filler = path, path / "filler"

    def fill(self, leaving=0):
        with contextlib.suppress(OSError), self._filler.open("ab", buffering=0) as file:
            file.write(bytes(shutil.disk_usage(self.path).free - leaving))

    def clear(self):
        self._filler.unlink()


@pytest.fixture
def disk(tmp_path):
    (path := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", path]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("this user may not mount a small file system")
    yield Disk(path)
    subprocess.run(["umount", "--lazy", path], check=True)
