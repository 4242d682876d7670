"""What every program does before it reads the station's files."""

from app.paths import RESTORE_STAGING_PREFIX, data_folder


def repair_station() -> None:
    """Finish or discard a restore that was killed."""
    if any(data_folder().glob(f"{RESTORE_STAGING_PREFIX}*")):
        from app.upkeep.restore_commit import finish_interrupted_restores  # imports SQLAlchemy

        finish_interrupted_restores()
