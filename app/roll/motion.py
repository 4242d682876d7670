"""Where each frame lies on the cloth: from the pictures, or from a line-scan camera's count of rows."""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from app.detections import Array
from app.roll.registration import Texture, shift_between
from app.sources.exposure import is_same_exposure
from app.sources.frames import Scan
from app.tracking.frozen_video import MIN_RUNNING_STEP_PX
from app.tracking.repeat_ambiguity import Resolution, resolve_repeats

LEAST_TRAVEL_PX = 16  # less is the tremble of cloth that stands
# Each frame is measured against a key frame, so a stop adds no error. The key is renewed at this share of the view.
KEY_REACH = 0.25
# Of the last match. A pattern that repeats also matches other cloth, but there its fibres do not.
LEAST_CLARITY_SHARE = 0.25
SPEED_SMOOTHING = 0.3
PACE_SECONDS = 0.7
MAX_STEADY_CHANGE_PX = 8  # from one step to the next. After a larger change, the match may be another repeat
MIN_STEADY_CLARITY_RATIO = 0.5
REPEAT_MEMORY_COUNT = 4  # checks for which a pattern counts as repeating, since a defect can hide its repeats
# After an interruption, the residual of a match may exceed that of the last steady one by this factor and margin.
MAX_RESIDUAL_GROWTH = 2.0
RESIDUAL_MARGIN, PATTERN_RESIDUAL_MARGIN = 0.04, 0.005  # a pattern leaves the fibers a small share of the residual
MAX_MEASURABLE_TRAVEL_VIEWS = 0.75  # beyond it, two frames overlap too little for their fibers to be compared


@dataclass(frozen=True, slots=True)
class Place:
    """Frames of one `chain` were measured against each other. Between chains, the encoder or the last speed counts."""

    origin: Array  # (x, y) of the frame's corner, in cloth coordinates
    chain: int
    trusted: bool  # False from a loss of the cloth until it is found again, or a new chain has moved
    axis: int | None  # of travel: 0 is x, 1 is y, and None before the cloth has moved


@dataclass(frozen=True, slots=True)
class _Fix:
    texture: Texture
    origin: Array
    chain: int
    clarity: float = 0.0  # of the match that placed it


@dataclass(frozen=True, slots=True)
class _Exposure:
    """When an image first appeared, and how the fabric moved then. A frozen camera repeats one exposure."""

    origin: Array
    velocity: Array  # (x, y), in pixels per second
    seconds: float

    def predict_travel(self, seconds: float, encoder_origin: Array | None) -> Array:
        """Return the (x, y) travel in pixels until `seconds`, by the encoder or else at constant velocity."""
        return self.velocity * (seconds - self.seconds) if encoder_origin is None else encoder_origin - self.origin


class _Pace:
    """The speed over a longer while. A stream's frames arrive in bursts, so one step says little about an outage."""

    def __init__(self) -> None:
        self.speed, self._passed = np.zeros(2), deque[tuple[float, Array]]()

    def add(self, origin: Array, seconds: float) -> None:
        self._passed.append((seconds, origin))
        while len(self._passed) > 2 and seconds - self._passed[1][0] > PACE_SECONDS:
            self._passed.popleft()
        if (took := seconds - self._passed[0][0]) > 0:
            self.speed = (origin - self._passed[0][1]) / took


class Scanning:
    def __init__(self, view_rows: int) -> None:
        self._view_rows, self._pace = view_rows, _Pace()
        self._last: tuple[Scan, float, Place] | None = None

    def place(self, scan: Scan, seconds: float, reckoned: Array | None) -> Place:
        origin, chain = np.zeros(2), 0
        if self._last:
            before, then, last = self._last
            rows: float = scan.row - before.row
            if scan.sweep != before.sweep:
                guess = self._pace.speed[1] * (seconds - then) if reckoned is None else reckoned[1] - last.origin[1]
                rows = max(round(guess), self._view_rows + 1)
            origin, chain = last.origin + np.array([0, rows]), last.chain + (rows > self._view_rows)
        self._pace.add(origin, seconds)
        self._last = scan, seconds, Place(origin, chain, True, 1)
        return self._last[2]


class Motion:
    def __init__(self) -> None:
        self._pace = _Pace()
        self._key: _Fix | None = None
        self._last: _Fix | None = None
        self._lost_at: _Fix | None = None  # a hand may pass, and the same cloth show again
        self._seconds, self._interval, self._chains = 0.0, 0.0, 0
        self._speed, self._chain_start = np.zeros(2), np.zeros(2)
        self._reach = np.zeros(2)  # the farthest measured from a chain's start
        self._step: Array | None = None  # between the last two frames, if it was measured
        self._residual: float | None = None  # of the last match that was checked against other repeats
        self._had_repeats = [deque[bool](maxlen=REPEAT_MEMORY_COUNT) for _ in range(2)]  # by axis
        self._last_exposure = self._lost_exposure = _Exposure(np.zeros(2), np.zeros(2), 0.0)  # of _last and _lost_at
        self._is_frozen = False  # the last frame repeats an exposure of running fabric

    def place(self, texture: Texture, seconds: float, reckoned: Array | None = None) -> Place:
        """`reckoned` is the origin by the encoder."""
        last, elapsed, self._seconds = self._last, seconds - self._seconds, seconds
        is_interrupted = elapsed > 1.5 * self._interval > 0
        # After missed frames the speed is only a guess, and a weave would confirm any guess.
        unbroken, self._interval = self._lost_at is None and elapsed < 1.5 * self._interval, elapsed
        running = unbroken and np.abs(self._speed * elapsed).max() >= LEAST_TRAVEL_PX
        expected = last.origin + self._speed * elapsed if last and running else None
        is_frozen = self._is_frozen_frame(texture)
        fix = self._measure(texture, expected, is_interrupted, last.origin if last and is_frozen else reckoned)
        self._step = fix.origin - last.origin if fix and last and fix.chain == last.chain else None
        if last is None:
            fix = self._key = _Fix(texture, np.zeros(2), 0)
        elif fix is None:
            self._chains += 1
            guess = last.origin + self._pace.speed * elapsed if reckoned is None else reckoned
            fix = self._key = _Fix(texture, guess, self._chains)
            self._lost_exposure = self._lost_exposure if self._lost_at else self._last_exposure
            self._lost_at, self._chain_start = self._lost_at or last, fix.origin
        elif self._lost_at and fix.chain == self._lost_at.chain:
            self._lost_at, self._key, self._chain_start = None, fix, fix.origin
        else:
            self._advance(last, fix, elapsed)
        self._pace.add(fix.origin, seconds)
        self._is_frozen = is_frozen
        if not is_frozen:
            self._last_exposure = _Exposure(fix.origin, self._pace.speed, seconds)
        return self._settled(fix)

    def overrule(self, origin: Array) -> Place:
        """The last frame lies there: what it matched was a repeat of the pattern."""
        assert self._last
        self._chains, self._chain_start, self._lost_at, self._pace = self._chains + 1, origin, None, _Pace()
        self._key = _Fix(self._last.texture, origin, self._chains)
        self._last_exposure = replace(self._last_exposure, origin=origin)
        return self._settled(self._key)

    def _settled(self, fix: _Fix) -> Place:
        self._last = fix
        axis = int(self._reach.argmax()) if self._reach.max() >= LEAST_TRAVEL_PX else None
        return Place(fix.origin, fix.chain, self._lost_at is None, axis)

    def _is_frozen_frame(self, texture: Texture) -> bool:
        """Return whether `texture` repeats the exposure of the last frame, in which the fabric was running."""
        was_running = self._step is not None and np.abs(self._step).max() >= MIN_RUNNING_STEP_PX
        if self._last is None or not (was_running or self._is_frozen):
            return False
        return is_same_exposure(self._last.texture.gray[..., None], texture.gray[..., None])

    def _may_be_other_repeat(self, known: _Fix, fix: _Fix, prior_origin: Array | None) -> bool:
        """Return whether a repeating pattern has probably moved out of the view of `known`, which `fix` matched.

        The true shift is then no candidate, and a repeat at which the weave is in phase can pass every image test.
        """
        axis = int(self._reach.argmax())
        is_lost = known is self._lost_at
        # A steady step after a long interval is a frame that a stream delivered late.
        if not any(self._had_repeats[axis]) or (not is_lost and self._is_steady(fix) and not self._is_frozen):
            return False
        exposure = self._lost_exposure if is_lost else self._last_exposure
        travel_px = abs(exposure.predict_travel(self._seconds, prior_origin)[axis])
        return bool(travel_px > MAX_MEASURABLE_TRAVEL_VIEWS * fix.texture.gray.shape[1 - axis])

    def _measure(
        self, texture: Texture, expected: Array | None, is_interrupted: bool, prior_origin: Array | None
    ) -> _Fix | None:
        """`prior_origin` is the origin of `texture` by the encoder, or that of the exposure which it repeats."""
        for known in (self._lost_at, self._key, None if self._last is self._key else self._last):
            if known is None:
                continue
            usual = known if known is self._lost_at else self._last
            match = shift_between(known.texture, texture, None if expected is None else expected - known.origin)
            if match and usual and (match.as_expected or match.clarity >= LEAST_CLARITY_SHARE * usual.clarity):
                fix = _Fix(texture, known.origin + match.shift, known.chain, match.clarity)
                resolved = self._resolve_repeats(known, fix, is_interrupted or known is self._lost_at)
                if resolved and not self._may_be_other_repeat(known, resolved, prior_origin):
                    self._key = known if known is self._last else self._key
                    return resolved
        matched = self._match_fibers(texture, is_interrupted)
        if matched and self._last and self._may_be_other_repeat(self._last, matched, prior_origin):
            return None
        return matched

    def _is_steady(self, fix: _Fix) -> bool:
        """Return whether `fix` continues the last step, which no other repeat of a pattern could do."""
        assert self._last
        if self._step is None or fix.clarity < MIN_STEADY_CLARITY_RATIO * self._last.clarity:
            return False
        return bool(np.abs(fix.origin - self._last.origin - self._step).max() <= MAX_STEADY_CHANGE_PX)

    def _resolve_repeats(self, known: _Fix, fix: _Fix, is_interrupted: bool) -> _Fix | None:
        """Return `fix`, moved to the repeat at which the fibers agree. None if they agree at none."""
        is_steady = not is_interrupted and self._is_steady(fix)
        # An image that stood may have been frozen, while the pattern moved on by whole repeats.
        is_slow = self._step is None or np.abs(self._step).max() < LEAST_TRAVEL_PX
        if is_steady and not (is_slow and any(self._had_repeats[self._reach.argmax()])):
            return fix
        shift = fix.origin - known.origin
        for axis in self._list_axes(shift):
            resolution = self._compare(known.texture, fix.texture, shift, axis)
            if resolution is None:
                continue
            if not (self._is_plausible(resolution, is_interrupted) or (is_steady and self._fits_history(resolution))):
                return None
            if resolution.shift is not None and resolution.has_repeats:
                is_other_repeat = np.abs(resolution.shift - shift).max() > MAX_STEADY_CHANGE_PX
                shift = resolution.shift if is_other_repeat else shift
        return replace(fix, origin=known.origin + shift)

    def _match_fibers(self, texture: Texture, is_interrupted: bool) -> _Fix | None:
        """Match against the last frame where the repeats of a pattern leave phase correlation without a clear peak."""
        if (last := self._last) is None:
            return None
        for axis in self._list_axes(np.zeros(2)):
            resolution = self._compare(last.texture, texture, np.zeros(2), axis)
            is_decided = resolution and resolution.has_repeats and self._is_plausible(resolution, is_interrupted)
            if is_decided and resolution and resolution.shift is not None:
                self._key = last
                return _Fix(texture, last.origin + resolution.shift, last.chain, last.clarity)
        return None

    def _compare(self, earlier: Texture, later: Texture, shift: Array, axis: int) -> Resolution | None:
        resolution = resolve_repeats(earlier.gray, later.gray, shift, axis)
        if resolution is None:
            return None
        self._had_repeats[axis].append(resolution.has_repeats)
        return resolution._replace(has_repeats=any(self._had_repeats[axis]))

    def _list_axes(self, shift: Array) -> list[int]:
        travel = np.maximum(self._reach, np.abs(shift))
        return [int(travel.argmax())] if travel.max() >= LEAST_TRAVEL_PX else [0, 1]

    def _is_plausible(self, resolution: Resolution, is_interrupted: bool) -> bool:
        if resolution.has_repeats and resolution.shift is None:
            return False
        if (
            resolution.has_repeats
            and not resolution.is_clear
            and (is_interrupted or not self._fits_history(resolution))
        ):
            return False  # another repeat can lead by chance, where the weave is in phase too
        if not is_interrupted:
            self._residual = self._residual if resolution.shift is None else resolution.residual
            return True
        # A repeat that is longer than the view has no rival in it.
        return not (resolution.is_patterned or resolution.has_repeats) or self._fits_history(resolution)

    def _fits_history(self, resolution: Resolution) -> bool:
        margin = PATTERN_RESIDUAL_MARGIN if resolution.has_repeats else RESIDUAL_MARGIN
        return self._residual is None or resolution.residual <= MAX_RESIDUAL_GROWTH * self._residual + margin

    def _advance(self, last: _Fix, fix: _Fix, elapsed: float) -> None:
        assert self._key
        step, moved = fix.origin - last.origin, np.abs(fix.origin - self._chain_start)
        if elapsed > 0:
            self._speed += SPEED_SMOOTHING * (step / elapsed - self._speed)
        if moved.max() >= LEAST_TRAVEL_PX:
            self._lost_at, self._reach = None, np.maximum(self._reach, moved)
        view = fix.texture.shrink * fix.texture.detail.shape[::-1]
        if (np.abs(fix.origin - self._key.origin) + np.abs(step) > KEY_REACH * view).any():
            self._key = fix
