"""A throwaway PostgreSQL cluster on loopback, for tests and benchmarks.

with cluster() as server, server.database() as url:
    ...
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import make_url

HOST = "127.0.0.1"
USER = "turnwise"
START_SECONDS = 60


class NoPostgres(Exception):
    """This machine cannot run PostgreSQL. The text says what is missing."""


def programs() -> Path:
    """The folder of the server's programs, which Debian keeps off the path."""
    if find_spec("asyncpg") is None:
        raise NoPostgres('asyncpg is not installed: pip install ".[postgres]"')
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    packaged = list(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not packaged:
        raise NoPostgres("PostgreSQL is not installed: apt-get install postgresql")
    return max(packaged, key=lambda initdb: float(initdb.parents[1].name)).parent


class Cluster:
    def __init__(self, folder: Path, *, durable: bool) -> None:
        self.port = _free_port()
        self._programs = programs()
        self._folder = folder
        self._durable = durable
        self._password = secrets.token_hex(16)
        self._server: subprocess.Popen[bytes] | None = None
        self._as_owner = _as_owner(folder)

    def create(self) -> None:
        (self._folder / "password").write_text(self._password)
        (self._folder / "password").chmod(0o644)  # the folder keeps others out
        self._run(
            "initdb",
            *("--pgdata=data", f"--username={USER}", "--pwfile=password", "--auth=password"),
            *("--encoding=UTF8", "--no-locale", "--no-sync"),
        )

    def start(self) -> None:
        settings = [f"--listen_addresses={HOST}", f"--port={self.port}"]
        settings += ["--unix_socket_directories=", f"--fsync={self._durable}"]
        log = self._folder / "log"
        with log.open("ab") as output:
            self._server = subprocess.Popen(
                [self._programs / "postgres", "-D", "data", *settings],
                stdout=output,
                stderr=output,
                **self._as_owner,
            )
        give_up = time.monotonic() + START_SECONDS
        while self._run("pg_isready", check=False).returncode:
            if self._server.poll() is not None or time.monotonic() > give_up:
                raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")
            time.sleep(0.05)

    def stop(self) -> None:
        """Stop at once, cutting every connection. `start` brings the same data back."""
        if self._server:
            self._server.send_signal(signal.SIGINT)
            self._server.wait()
            self._server = None

    @contextmanager
    def database(self) -> Iterator[str]:
        """The URL of a new, empty database."""
        name = f"turnwise_{secrets.token_hex(6)}"
        self._run("createdb", name)
        try:
            yield f"postgresql://{USER}:{self._password}@{HOST}:{self.port}/{name}"
        finally:
            self._run("dropdb", "--force", name)

    def _run(
        self, program: str, *arguments: str, check: bool = True
    ) -> subprocess.CompletedProcess[str]:
        login = {"PGHOST": HOST, "PGPORT": str(self.port), "PGUSER": USER}
        done = subprocess.run(
            [self._programs / program, *arguments],
            env=login | {"PGPASSWORD": self._password, "PGDATABASE": "postgres"},
            capture_output=True,
            text=True,
            **self._as_owner,
        )
        if check and done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}")
        return done


@contextmanager
def cluster(*, durable: bool = False) -> Iterator[Cluster]:
    """A running cluster. With `durable` it waits for the disk, as a benchmark must."""
    with tempfile.TemporaryDirectory(prefix="turnwise-postgres-") as folder:
        server = Cluster(Path(folder), durable=durable)
        try:
            server.create()
            server.start()
            yield server
        finally:
            server.stop()


def find_pgbouncer() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def pooled(url: str) -> Iterator[str]:
    """The URL of the same database behind PgBouncer, with its defaults: so in session mode."""
    direct, port = make_url(url), _free_port()
    with tempfile.TemporaryDirectory(prefix="turnwise-pgbouncer-") as name:
        folder = Path(name)
        (folder / "users").write_text(f'"{direct.username}" "{direct.password}"\n')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={HOST} port={direct.port}\n"
            f"[pgbouncer]\nlisten_addr = {HOST}\nlisten_port = {port}\n"
            "unix_socket_dir =\nauth_type = plain\nauth_file = users\n"
        )
        command = [str(find_pgbouncer()), "--quiet", "pgbouncer.ini"]
        with subprocess.Popen(command, **_as_owner(folder)) as pooler:
            try:
                _wait_for(port, pooler)
                yield direct.set(port=port).render_as_string(hide_password=False)
            finally:
                pooler.kill()


def _wait_for(port: int, server: subprocess.Popen[bytes]) -> None:
    give_up = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < give_up:
        with socket.socket() as probe:
            if probe.connect_ex((HOST, port)) == 0:
                return
        time.sleep(0.02)
    raise RuntimeError("PgBouncer did not start")


def _as_owner(folder: Path) -> dict[str, Any]:
    """How to run a server in a folder. Neither PostgreSQL nor PgBouncer will run as root."""
    if os.name == "posix" and os.geteuid() == 0:
        shutil.chown(folder, "nobody")
        return {"cwd": folder, "user": "nobody"}
    return {"cwd": folder}


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        port: int = probe.getsockname()[1]
        return port
