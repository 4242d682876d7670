"""Real servers on loopback, which a test can kill and start again. Without its program, the test skips."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

HOST = "127.0.0.1"
PATIENCE_SECONDS = 60
PASSWORD = "s3cret pass'wörd"


def program(name):
    """CI has installed them all, so there a missing one is a failure."""
    debian = ["/usr/sbin", *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))]
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *debian]))
    if not found:
        (pytest.fail if os.environ.get("LOOMSIGHT_NEEDS_SERVERS") else pytest.skip)(f"{name} is not installed")
    return found


def free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def until(condition, seconds=PATIENCE_SECONDS):
    """Returns what `condition` gives, once that is true."""
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.02)
    return answer


class Server:
    def __init__(self):
        self.port, self._process = free_port(), None
        self.folder = Path(tempfile.mkdtemp(prefix="loomsight-server-"))  # pytest's own are closed to other users
        # PostgreSQL refuses to run as root, and Mosquitto would become a user who cannot write its files.
        self._user = {"user": "nobody", "group": 65534, "extra_groups": []} if self._unprivileged() else {}
        if self._user:
            shutil.chown(self.folder, "nobody")

    def __enter__(self):
        try:
            self._prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        if self._process:
            return
        with (self.folder / "log").open("ab") as log:
            self._process = psutil.Popen(self._command(), stdout=log, stderr=log, cwd=self.folder, **self._user)
        until(lambda: self._process.poll() is not None or self._ready())
        assert self._process.poll() is None, (self.folder / "log").read_text()

    def kill(self):
        """As a power cut would."""
        if self._process:
            family = self._apply_to_process_tree(psutil.Process.kill)
            self._process.wait()
            until(lambda: not any(map(_runs, family)))
            self._process = None

    def freeze(self):
        """Its connections stay open, and nothing answers: as with a pulled cable."""
        self._apply_to_process_tree(psutil.Process.suspend)

    def thaw(self):
        self._apply_to_process_tree(psutil.Process.resume)

    def _apply_to_process_tree(self, action):
        family = []
        with suppress(psutil.NoSuchProcess):
            if os.name == "posix":  # Windows counts suspensions, so one resumption would not undo two
                self._process.suspend()  # so that it starts no child meanwhile
            family = [self._process, *self._process.children(recursive=True)]
        for each in family:
            with suppress(psutil.NoSuchProcess):
                action(each)
        return family

    def _run(self, *command):
        subprocess.run(command, check=True, capture_output=True, cwd=self.folder, **self._user)

    def _unprivileged(self):
        return os.name == "posix" and os.geteuid() == 0

    def _prepare(self):
        pass

    def _ready(self):
        with suppress(OSError), socket.create_connection((HOST, self.port), 1):
            return True


def _runs(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


class Postgres(Server):
    """Its user `loomsight` needs the password."""

    def connect(self, database="postgres"):
        import psycopg

        return psycopg.connect(
            host=HOST, port=self.port, dbname=database, user="loomsight", password=PASSWORD, autocommit=True
        )

    def __exit__(self, *_):
        if self._process and self._process.poll() is None:  # this frees its shared memory, which a kill would not
            self.thaw()
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()
        super().__exit__()

    def _prepare(self):
        (self.folder / "password").write_text(PASSWORD, encoding="utf-8")
        options = "--auth=scram-sha-256", "--pwfile=password", "--encoding=UTF8", "--locale=C", "--no-sync"
        self._run(program("initdb"), "--pgdata=data", "--username=loomsight", *options)

    def _command(self):
        settings = {"listen_addresses": HOST, "port": self.port, "unix_socket_directories": "", "fsync": "off"}
        settings |= {"shared_buffers": "8MB", "dynamic_shared_memory_type": "mmap"}
        return [program("postgres"), "-D", "data", *(f"--{name}={value}" for name, value in settings.items())]

    def start(self):
        if not self._process:  # a killed backend's id lingers until somebody reaps it
            (self.folder / "data" / "postmaster.pid").unlink(missing_ok=True)
        super().start()

    def _ready(self):
        import psycopg

        with suppress(psycopg.OperationalError), self.connect():
            return True


class Mosquitto(Server):
    """It keeps what it has confirmed, and its user `loomsight` needs the password."""

    def _prepare(self):
        self._run(program("mosquitto_passwd"), "-c", "-b", "passwords", "loomsight", PASSWORD)
        lines = [f"listener {self.port} {HOST}", "password_file passwords", "max_queued_messages 0"]
        lines += ["persistence true", "autosave_on_changes true", "autosave_interval 1"]
        (self.folder / "mosquitto.conf").write_text("\n".join(lines))

    def _command(self):
        return [program("mosquitto"), "-c", "mosquitto.conf"]


class Plc(Server):
    """A pymodbus server with 16 coils and 16 registers of each kind. A restart clears them."""

    def writes(self, coil):
        """(monotonic time, value) of each write to it, as the server saw them."""
        lines = [line.split() for line in (self.folder / "writes").read_text().split("\n")[:-1]]
        return [(float(at), value == "1") for at, address, value in lines if int(address) == coil]

    def rises(self, coil):
        """When it went on."""
        writes = self.writes(coil)
        return [at for (at, on), (_, was) in zip(writes, [(0, False), *writes], strict=False) if on and not was]

    def client(self):
        from pymodbus.client import ModbusTcpClient

        return ModbusTcpClient(HOST, port=self.port, timeout=PATIENCE_SECONDS)

    def coil(self, address):
        with self.client() as client:
            return client.read_coils(address).bits[0]

    def _unprivileged(self):
        return False

    def _prepare(self):
        (self.folder / "writes").touch()

    def _command(self):
        return [sys.executable, Path(__file__).parent / "plant" / "plc.py", str(self.port)]
