"""Trains a screening network."""

import copy
import itertools
from collections.abc import Callable, Iterator

import numpy as np
import torch
from torch import Tensor
from torch.utils import data

from app.errors import TrainingError
from app.training.data.screening_batches import ScreeningBatches
from app.training.hardware import mixed_precision
from app.training.muon import Muon
from app.training.optimiser import rate_share
from app.training.supply import limit_worker_threads
from models.losses.screening import compute_screening_loss
from models.screening import ScreeningNetwork

LEARNING_RATE, FINE_TUNING_RATE, WEIGHT_DECAY = 0.005, 0.0004, 0.05
EMA_DECAY = 0.995


class _BatchDataset(data.Dataset[tuple[Tensor, Tensor]]):
    def __init__(self, batches: ScreeningBatches, batch_size: int, seed: int) -> None:
        self._batches, self._batch_size, self._seed = batches, batch_size, seed

    def __getitem__(self, step: int) -> tuple[Tensor, Tensor]:
        images, targets = self._batches.generate_batch(self._batch_size, np.random.default_rng([self._seed, 5, step]))
        return torch.from_numpy(images), torch.from_numpy(targets)


class ScreeningTrainer:
    """`average` is the result: an exponential moving average of the weights."""

    def __init__(self, model: ScreeningNetwork, device: torch.device, is_fine_tuning: bool) -> None:
        self._model = model.to(device).to(memory_format=torch.channels_last)
        self._model.train(not is_fine_tuning)  # a few batches of one fabric must not replace the norms' statistics
        self._device, self._learning_rate = device, FINE_TUNING_RATE if is_fine_tuning else LEARNING_RATE
        self.average = copy.deepcopy(model).eval().requires_grad_(False)
        self._uses_bfloat16 = mixed_precision(device) == torch.bfloat16
        is_kernel = {weight: weight.dim() == 4 and min(weight.shape[:2]) > 4 for weight in model.parameters()}
        kernels = [weight for weight, selected in is_kernel.items() if selected]
        others = [weight for weight, selected in is_kernel.items() if not selected]
        self._optimizers = (
            Muon([{"params": kernels}], WEIGHT_DECAY, torch.float32),
            torch.optim.AdamW(others, weight_decay=0),
        )
        self.step_count = 0

    def run(
        self,
        batches: ScreeningBatches,
        batch_size: int,
        seed: int,
        worker_count: int,
        get_progress: Callable[[], float],
    ) -> Iterator[float]:
        """Train until `get_progress` returns 1, and yield each step's loss."""
        batches.free_cache_bytes //= max(worker_count // 2, 1)
        dataset = _BatchDataset(batches, batch_size, seed)
        loader = data.DataLoader(
            dataset, None, sampler=itertools.count(), num_workers=worker_count, worker_init_fn=limit_worker_threads
        )
        for images, targets in loader:
            if (progress := get_progress()) >= 1:
                return
            yield self._step(images.to(self._device), targets.to(self._device), progress)

    def _step(self, images: Tensor, targets: Tensor, progress: float) -> float:
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._uses_bfloat16):
            logits = self._model(images)
        loss = compute_screening_loss(logits, targets)
        loss.backward()
        if not loss.isfinite():
            raise TrainingError(f"The screening loss is not finite at step {self.step_count + 1}. Use another --seed.")
        for optimizer in self._optimizers:
            optimizer.param_groups[0]["lr"] = self._learning_rate * rate_share(progress)
            optimizer.step()
        self._model.zero_grad()
        self.step_count += 1
        self._update_average()
        return loss.item()

    def _update_average(self) -> None:
        averaged, current = (
            [tensor for tensor in model.state_dict().values() if tensor.is_floating_point()]
            for model in (self.average, self._model)
        )
        torch._foreach_lerp_(averaged, current, max(1 - EMA_DECAY, 10 / (self.step_count + 10)))
