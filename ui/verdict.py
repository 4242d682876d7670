"""What the large status says. CLEAR needs cloth that was inspected, and none that was not."""

import time

from app.language import capitalised, counted, retold, tr
from ui.controller import Controller
from ui.records.wording import piece_title
from ui.tally import Snapshot, View
from ui.widgets.status import Status

HOLD_DEFECT_SECONDS = 1.0  # a fault that shows in one frame must still be seen from across the room
STALE_SECONDS = 1.5


def verdict(state: Controller, in_view: int | None) -> tuple[Status, str]:
    run, view = state.run, state.viewing.view
    if state.recipes.loading:
        return Status.IDLE, tr("Loading the model…")
    if state.recipes.setup is None:
        return Status.IDLE, tr("Load a config with Cfg")
    if run is None:
        return Status.IDLE, tr("Press Start Detection")
    if state.piece_rules and (of_pieces := _of_pieces(state, run, state.piece_rules.views)):
        return of_pieces
    if state.running:
        if state.controls.paused:
            return Status.IDLE, tr("Paused")
        if view is None or view.found is None:
            if state.source.watched and run.failure_count:
                return Status.MISSED, _missed(run, False)
            return Status.IDLE, tr("Waiting for a picture") if state.source.watched else tr("Starting…")
        if view.item.kind != "picture":
            return _of_moving_cloth(run, view, state.source.watched)
        if state.source.watched:
            return _of_last_picture(run, in_view or 0)

    alone = run.pictures == 1 and not run.frames and in_view is not None
    defects = (in_view or 0) if alone else sum(run.counts) or in_view or 0
    missed = _missed(run, state.run_broke_off)
    if defects:
        return Status.DEFECT, tr(", ").join(filter(None, (counted(defects, "defect"), missed)))
    if missed:
        return Status.MISSED, missed.capitalize()
    if state.running:
        return Status.CLEAR, tr(t"{counted(run.pictures, 'picture')} so far")
    seen = counted(run.frames, "frame") if run.frames else counted(run.pictures, "picture")
    return Status.CLEAR, tr(t"No defect in {seen}")


def _of_pieces(state: Controller, run: Snapshot, views: int) -> tuple[Status, str] | None:
    """The last piece's verdict stands while the next view can be asked for. None for a set of pictures."""
    judged, piece = state.pieces.judged, state.pieces.judged.piece if state.pieces.judged else None
    if state.running and state.controls.paused:
        return Status.IDLE, tr("Paused")
    if state.run_broke_off:
        return Status.MISSED, tr("The run broke off")
    if state.running and state.pieces.unanswered:
        return Status.BUSY, ""
    watching = state.running and state.source.watched
    if watching and not piece:
        return Status.IDLE, tr("Waiting for a picture")
    if state.running and not (state.filming or watching):
        return (
            (Status.BUSY, tr(t"{counted(run.pictures, 'picture')} so far"))
            if run.pictures
            else (Status.IDLE, tr("Starting…"))
        )
    if state.filming and time.monotonic() - run.last_result_at > STALE_SECONDS:
        return Status.MISSED, tr("No pictures are arriving")
    if not (judged and piece):
        return (
            (Status.READY, tr("Lay down the first piece"))
            if state.running
            else (Status.MISSED, tr("No piece was inspected"))
        )
    if run.live and not state.can_trigger:  # PASS would seem to speak of the piece that is laid down next
        stopped = state.controls.stopped.is_set()
        return (Status.IDLE, retold(judged.figures)) if stopped else (Status.MISSED, tr("The camera has stopped"))
    if not (run.live or watching) and (piece.number > 1 or (run.failure_count and piece.verdict == "pass")):
        return None
    if judged.views_left:
        return Status.READY, tr(
            t"{piece_title(piece)}: {retold(piece.found)} in {views - judged.views_left} of {views} views"
        )
    missed = tr(t", {counted(piece.views_missed, 'view')} missed") * bool(piece.views_missed)
    return Status[piece.verdict.upper()], tr(t"{piece_title(piece)}: {retold(piece.found)}") + missed


def _of_last_picture(run: Snapshot, defects: int) -> tuple[Status, str]:
    if run.last_failed:
        return Status.MISSED, tr("The last file could not be inspected")
    if defects:
        return Status.DEFECT, tr(t"{counted(defects, 'defect')} in the last picture")
    return Status.CLEAR, tr("No defect in the last picture")


def _of_moving_cloth(run: Snapshot, view: View, is_watched: bool) -> tuple[Status, str]:
    now, in_view = time.monotonic(), len(view.found or ())
    if now - run.last_result_at > STALE_SECONDS:
        if is_watched:  # triggered frames stop with the line
            return Status.IDLE, tr("Waiting for a picture")
        return Status.MISSED, tr("No pictures are arriving")
    if view.unusable:
        return Status.MISSED, capitalised(retold(view.unusable))
    if view.lost:
        return Status.DEFECT if in_view else Status.MISSED, tr("The cloth's motion is lost")
    if in_view or (run.last_defect_at and now - run.last_defect_at < HOLD_DEFECT_SECONDS):
        return Status.DEFECT, tr(t"{counted(in_view, 'defect')} in view") if in_view else tr("Just passed")
    if run.failed_in_roll or run.roll_has_gap:
        return Status.MISSED, tr("Inspecting; earlier cloth was missed")
    return Status.CLEAR, tr("Nothing in view")


def _missed(run: Snapshot, broke_off: bool) -> str:
    if broke_off:
        return tr("the run broke off")
    if run.frames and (run.failure_count or run.roll_has_gap):
        return tr("some cloth was missed")
    return tr(t"{run.failure_count:,} not inspected") if run.failure_count else ""
