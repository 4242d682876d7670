"""Adds alarms, and what is still to be sent to the plant."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "alarms",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("run_id", sa.Uuid, nullable=False, index=True),
        sa.Column("roll_id", sa.Uuid, index=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("rule", sa.Text, nullable=False),
        sa.Column("what", sa.Text, nullable=False),
        sa.Column("live", sa.Boolean, nullable=False),
        sa.Column("stop", sa.Text, index=True),
        sa.Column("stop_sent", sa.DateTime),
        sa.Column("acknowledged", sa.DateTime, index=True),
        sa.Column("acknowledged_by", sa.Text),
    )
    op.create_table(
        "outbox",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("event", sa.JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "unsent",
        sa.Column("table_name", sa.Text, primary_key=True),
        sa.Column("row_id", sa.Uuid, primary_key=True),
        sa.Column("stamp", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "revisions",
        sa.Column("confirmed", sa.BigInteger, nullable=False),
        sa.Column("attempted", sa.BigInteger, nullable=False),
    )
