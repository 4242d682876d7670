"""One network being taught: its loss, its optimiser and its averaged copy."""

import copy
import math
from collections.abc import Callable

import torch
from torch import Tensor, nn

from app.detections import Array, Detections
from app.errors import TrainingError
from app.training.checkpoint import weights_in
from app.training.hardware import mixed_precision, tune_for_cpu
from app.training.optimiser import Optimiser
from app.training.team import Team
from models.heads import CellHead
from models.losses.choice import loss_for
from models.losses.distillation import distillation_losses
from models.losses.simota import Labels
from models.network import Deployed, Network
from models.variants import Architecture

EMA_DECAY, EMA_RAMP_STEPS = 0.999, 2000
AFTER_NAN = "The last good checkpoint is kept. If resuming it fails again, start anew with another --seed."


type _Maps = tuple[list[Tensor], list[Tensor]]


def as_tensors(pictures: Array | Tensor, labels: list[Detections], device: torch.device) -> tuple[Tensor, list[Labels]]:
    batch = torch.as_tensor(pictures).to(device).permute(0, 3, 1, 2).float().div_(255)
    return batch, [Labels(torch.tensor(each.boxes).float(), torch.tensor(each.classes)) for each in labels]


class _WithFeatures(nn.Module):
    """Gives the head's raw maps, and the neck's features."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, pictures: Tensor) -> _Maps:
        net = self.network
        features = net.neck(net.trunk(pictures))
        return net.head(features), features


class Learner:
    def __init__(
        self,
        network: Network,
        design: Architecture,
        *,
        pretrained: bool,
        team: Team,
        compiled: bool = False,
        teacher: Network | None = None,
    ) -> None:
        self._team = team
        self.device = device = team.device
        self.network = network.to(device).to(memory_format=torch.channels_last).train()
        self.average = copy.deepcopy(network).eval().requires_grad_(False)
        if device.type == "cpu":
            tune_for_cpu(network, pretrained)
        self.loss = loss_for(design, network.head).to(device)
        self._precision = mixed_precision(device)
        self._optimiser = Optimiser(network, pretrained, self._precision)
        self.steps = 0
        self._scaler = torch.GradScaler(device.type, enabled=self._precision == torch.float16)
        shared = team.in_step(_WithFeatures(network))
        self._forward: Callable[[Tensor], _Maps] = torch.compile(shared, dynamic=False) if compiled else shared
        self._teacher: Callable[[Tensor], _Maps] | None = None
        if teacher:
            fused = _WithFeatures(Deployed(teacher).network)
            self._teacher = fused.to(device).to(memory_format=torch.channels_last)
        pairs = zip(self.average.state_dict().values(), network.state_dict().values(), strict=True)
        self._averaged, self._live = zip(*(pair for pair in pairs if pair[0].is_floating_point()), strict=True)

    def step(self, pictures: Array | Tensor, labels: list[Detections], progress: float) -> dict[str, float]:
        """Learns from one batch, `progress` (0..1) of the way through the run. Returns the parts of the loss."""
        batch, truth = as_tensors(pictures, labels, self.device)
        with torch.autocast(self.device.type, self._precision, enabled=self._precision is not None):
            raw, features = self._forward(batch)
            taught = self._teacher(batch) if self._teacher else None
        parts = self.loss(head := self.network.head, raw, truth)
        if taught and isinstance(head, CellHead):
            parts |= distillation_losses(head, raw, features, *taught)
        own = torch.stack(list(parts.values()))
        losses = self._team.mean(own).tolist()
        if not math.isfinite(sum(losses)):
            raise TrainingError(f"The loss is no longer a number at step {self.steps + 1}. {AFTER_NAN}")
        self._scaler.scale(own.sum()).backward()
        self._optimiser.step(progress, self._scaler)
        self.steps += 1
        torch._foreach_lerp_(self._averaged, self._live, 1 - EMA_DECAY * (1 - math.exp(-self.steps / EMA_RAMP_STEPS)))
        return dict(zip(parts, losses, strict=True))

    def check_weights(self) -> None:
        """A bad gradient shows in the loss only a step later, and by then it may have been saved."""
        if not torch.stack([tensor.isfinite().all() for tensor in self._live]).all():
            raise TrainingError(f"The weights are no longer numbers at step {self.steps}. {AFTER_NAN}")

    def state(self) -> dict[str, Tensor]:
        """All that resuming needs, as flat named tensors."""
        scaler = {f"scaler.{key}": value for key, value in self._scaler.state_dict().items()}
        numbers = {name: torch.tensor(value) for name, value in (scaler | {"steps": self.steps}).items()}
        return self._modules().state_dict() | dict(self._optimiser.state()) | numbers

    def restore(self, state: dict[str, Tensor]) -> None:
        self._modules().load_state_dict({name: state[name] for name in self._modules().state_dict()})
        self.steps = int(state["steps"])
        self._optimiser.restore(state)
        # Only float16 has a scaler's state, and a run may move to a device that computes in another type.
        scaler = {key: value.item() for key, value in weights_in(state, "scaler").items()}
        self._scaler.load_state_dict(self._scaler.state_dict() | scaler)

    def _modules(self) -> nn.Module:
        return nn.ModuleDict({"network": self.network, "average": self.average, "loss": self.loss})
