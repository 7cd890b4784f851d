"""Each source of wheels, played by a folder or a server on loopback."""

import hashlib
import io
import os
import socket
import zipfile

import pytest

from course.faults import SetupError
from course.runtime import wheels
from course.runtime.wheels import Wheel, fetch_wheels
from tests.support.server import Host

pytestmark = pytest.mark.slow


def wheel_bytes(name, version, members=()):
    content = io.BytesIO()
    about = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(
            f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        archive.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any")
        for path, member in members:
            archive.writestr(path, member)
    return content.getvalue()


def pin(name, content):
    return Wheel(name, "1.0", f"{name}-1.0-py3-none-any.whl", hashlib.sha256(content).hexdigest())


ABACUS_BYTES, LEDGER_BYTES = wheel_bytes("abacus", "1.0"), wheel_bytes("ledger", "1.0")
# One of Pyodide's, and one that only PyPI has.
ABACUS, LEDGER = pin("abacus", ABACUS_BYTES), pin("ledger", LEDGER_BYTES)


@pytest.fixture
def mirror(tmp_path):
    folder = tmp_path / "a mirror"
    folder.mkdir()
    (folder / ABACUS.file).write_bytes(ABACUS_BYTES)
    return folder


@pytest.fixture(autouse=True)
def host(tmp_path, mirror, monkeypatch):
    """Stands for both the official address and PyPI, so that no test here reaches either."""
    index = tmp_path / "index"
    carried = [(f"{wheels.CARRIER_FOLDER}/{ABACUS.file}", ABACUS_BYTES)]
    for name, content in {
        "carrier/carrier-1.0-py3-none-any.whl": wheel_bytes("carrier", "1.0", carried),
        f"ledger/{LEDGER.file}": LEDGER_BYTES,
    }.items():
        (index / name).parent.mkdir(parents=True)
        (index / name).write_bytes(content)
    host = Host({f"/v{wheels.pyodide_version()}/": mirror, "/mine/": mirror, "/simple/": index})
    for name in [name for name in os.environ if name.startswith(("PIP_", "COURSE_WHEELS"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", f"{host.origin}/simple/")
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "1")
    monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
    monkeypatch.setattr(wheels, "OFFICIAL", host.origin + "/v{version}/")
    monkeypatch.setattr(wheels, "CARRIER", "carrier==1.0")
    monkeypatch.setattr(wheels, "FROM_PYPI", (LEDGER,))
    yield host
    host.shutdown()


@pytest.fixture
def fetch(tmp_path):
    return lambda *wanted: [f.read_bytes() for f in fetch_wheels([*wanted], tmp_path / "cache")]


def test_the_official_files_are_fetched_once(host, fetch):
    assert fetch(ABACUS) == fetch(ABACUS) == [ABACUS_BYTES]
    assert host.requests == [f"/v{wheels.pyodide_version()}/{ABACUS.file}"]


def test_pypi_takes_over_from_a_silent_official_address(fetch, monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setattr(wheels, "OFFICIAL", f"http://127.0.0.1:{silent.getsockname()[1]}/")
        monkeypatch.setattr(wheels, "PATIENCE_SECONDS", 0.2)
        assert fetch(ABACUS) == [ABACUS_BYTES]
    assert "Using PyPI instead" in capsys.readouterr().err


def test_pypi_alone_serves_both_kinds(host, fetch, monkeypatch):
    monkeypatch.setenv("COURSE_WHEELS", "pypi")
    assert fetch(ABACUS, LEDGER) == [ABACUS_BYTES, LEDGER_BYTES]
    assert all(path.startswith("/simple/") for path in host.requests)


def test_a_folder_needs_no_network(host, mirror, fetch, monkeypatch):
    (mirror / LEDGER.file).write_bytes(LEDGER_BYTES)
    monkeypatch.setenv("COURSE_WHEELS", str(mirror))
    assert fetch(ABACUS, LEDGER) == [ABACUS_BYTES, LEDGER_BYTES]
    assert host.requests == []


def test_a_mirror_of_pyodide_need_not_hold_the_rest(host, fetch, monkeypatch):
    monkeypatch.setenv("COURSE_WHEELS", f"{host.origin}/mine")
    assert fetch(ABACUS, LEDGER) == [ABACUS_BYTES, LEDGER_BYTES]
    assert host.requests[0] == f"/mine/{ABACUS.file}"


def test_a_mirror_that_lacks_a_wheel_is_named(fetch, monkeypatch, tmp_path):
    monkeypatch.setenv("COURSE_WHEELS", str(tmp_path / "nowhere"))
    with pytest.raises(SetupError, match=f"{ABACUS.file} from .*nowhere"):
        fetch(ABACUS)


def test_a_wheel_with_another_hash_is_refused_and_not_kept(mirror, fetch, tmp_path):
    (mirror / ABACUS.file).write_bytes(LEDGER_BYTES)
    with pytest.raises(SetupError, match=f"not the pinned {ABACUS.sha256}"):
        fetch(ABACUS)
    assert not list((tmp_path / "cache").iterdir())


def test_a_damaged_copy_in_the_cache_is_fetched_again(fetch, tmp_path):
    fetch(ABACUS)
    (tmp_path / "cache" / ABACUS.file).write_bytes(ABACUS_BYTES[:50])
    assert fetch(ABACUS) == [ABACUS_BYTES]
