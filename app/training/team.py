"""The processes that `torchrun` started for one run. Without it, the team is this process alone."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch
import torch.distributed as dist
from torch import Tensor, nn

from app.engine.devices import choose_device


@dataclass(frozen=True)
class Team:
    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        """Only the leader scores, writes and reports."""
        return self.rank == 0

    def in_step(self, network: nn.Module) -> nn.Module:
        """The network, with its gradients averaged over the team."""
        return nn.parallel.DistributedDataParallel(network) if self.size > 1 else network

    def mean(self, values: Tensor) -> Tensor:
        shares = values.detach() / self.size
        if self.size > 1:
            dist.all_reduce(shares)
        return shares

    def leaders(self, number: float) -> float:
        """The number as the leader has it. Clocks differ, and one who stopped alone would leave the rest waiting."""
        if self.size == 1:
            return number
        told = torch.tensor(number, dtype=torch.float64, device=self.device)
        dist.broadcast(told, 0)
        return told.item()


@contextmanager
def joined(wanted_device: str) -> Iterator[Team]:
    device = torch.device(choose_device(wanted_device).name)
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield Team(device)
        return
    if device.type == "cuda":
        device = torch.device(choose_device(f"cuda:{(device.index or 0) + int(os.environ['LOCAL_RANK'])}").name)
        torch.cuda.set_device(device)
    dist.init_process_group(dist.get_default_backend_for_device(device))
    try:
        yield Team(device, dist.get_rank(), dist.get_world_size())
    finally:
        dist.destroy_process_group()
