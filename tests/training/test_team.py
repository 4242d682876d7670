"""Two processes under torchrun, joined by gloo on loopback."""

import json
import os
import socket
import subprocess
import sys

import pytest

from app.training.checkpoint import load_facts
from tests.support import ROOT


def torchrun(data, folder, *options):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = "--nproc-per-node=2", "--master-addr=127.0.0.1", f"--master-port={port}", "-m", "tests.training.member"
    command = [sys.executable, "-m", "torch.distributed.run", *launch, data, folder, *map(str, options)]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    return [json.loads((folder / f"{rank}.json").read_bytes()) for rank in (0, 1)]


def assert_in_step(leader, other, counts):
    assert [step["count"] for step in leader["steps"]] == counts
    for one, another in zip(leader["steps"], other["steps"], strict=True):
        assert one.pop("batch") != another.pop("batch")
        assert one == another
    assert ("in 2 processes" in leader["said"], other["said"]) == (True, "")


@pytest.mark.skipif(sys.platform != "linux", reason="the loopback interface is named as on Linux")
def test_two_processes_learn_one_network_stop_together_and_resume(tiny_set, tmp_path):
    tiny = "--model", "prc-light", "--width", 0.06, "--side", 96, "--batch", 2
    assert_in_step(*torchrun(tiny_set, tmp_path, *tiny, "--minutes", 1), counts=[1, 2, 3])
    assert_in_step(*torchrun(tiny_set, tmp_path, "--resume", "--epochs", 3), counts=[4, 5])
    assert [epoch["epoch"] for epoch in load_facts(tmp_path / "run")["history"]] == [1, 2, 3]
    assert [file.name for file in tmp_path.glob("packed*")] == ["packed by 0"]
