"""The plant's PostgreSQL database: the tables of a station's record, with the rows of all stations."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from app.core.certificates import resolve_ca_file
from app.errors import ConfigError, RecordError
from app.plant.link import TIMEOUT_SECONDS, LinkError, cause_of, explain_default_tls, need
from app.plant.settings import Database
from app.records import schema
from app.secrets import secret

_CREATING_LOCK = 0x4C6F6F6D

metadata = sa.MetaData()
stations = sa.Table(
    "stations",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("revision", sa.BigInteger, nullable=False),  # of its latest delivery
    sa.Column("synced", sa.DateTime),
)


def _shared(own: sa.Table) -> sa.Table:
    table = own.to_metadata(metadata)
    table.append_column(sa.Column("station", sa.Text, nullable=False))
    table.append_column(sa.Column("revision", sa.BigInteger, nullable=False))  # of the delivery that last wrote it
    sa.Index(f"ix_{own.name}_station", table.c.station)
    return table


SHARED = {own: _shared(own) for own in schema.RECORD_TABLES}


def connect(database: Database, password: str | None = None) -> sa.Connection:
    need("psycopg", "psycopg")
    options = {
        "host": database.host,
        "port": database.port,
        "dbname": database.name,
        "user": database.user,
        "password": password or secret(database.secret_name),
        "client_encoding": "utf8",
        "application_name": "Loomsight",
        "connect_timeout": TIMEOUT_SECONDS,
        # A pulled cable ends the wait, and the server frees the locks of a station that went silent.
        "tcp_user_timeout": 2000 * TIMEOUT_SECONDS,
        "keepalives_idle": TIMEOUT_SECONDS,
        "keepalives_interval": 1,
        "options": "-c tcp_keepalives_idle=10 -c tcp_keepalives_interval=2 -c tcp_keepalives_count=5",
    }
    use_tls = database.requires_tls(is_confidential=True)  # libpq also takes a password from PGPASSWORD or .pgpass
    if use_tls:
        options |= {"sslmode": "verify-full", "sslrootcert": str(resolve_ca_file(database.ca_file))}
    with explain_default_tls(use_tls and database.tls is None):
        return sa.create_engine("postgresql+psycopg://", poolclass=sa.NullPool, connect_args=options).connect()


def prepare(connection: sa.Connection) -> None:
    """The first station makes the tables. The caller commits."""
    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_CREATING_LOCK)))
    if (stored := schema.stored_format(connection)) is None:
        schema.create(connection, metadata)
    elif stored != schema.FORMAT:
        raise LinkError(f"it has format {stored}, and this Loomsight writes format {schema.FORMAT}")


@contextmanager
def opened_plant(database: Database, password: str | None = None) -> Iterator[sa.Connection]:
    """For one piece of reading, with the queries that serve a station's own record."""
    try:
        with connect(database, password) as connection:
            yield connection
    except (sa.exc.DBAPIError, LinkError, ConfigError, OSError) as error:
        raise RecordError(f"The plant's database at {database.address} cannot be used: {cause_of(error)}.") from error


def station_names(connection: sa.Connection) -> list[str]:
    """Of those that have rolls or pieces there."""
    has_rolls = sa.exists().where(SHARED[schema.rolls].c.station == stations.c.name)
    return list(connection.scalars(sa.select(stations.c.name).where(has_rolls).order_by(stations.c.name)))
