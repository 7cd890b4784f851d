import shutil
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest

from course.faults import SetupError
from course.hashing import digest_files
from course.project import TOOLS
from course.runtime import build_runtime
from course.runtime.library import build_library
from course.runtime.patch import patch_loader
from course.runtime.snapshots import PATHS, record_path
from course.runtime.wheels import PACKAGES, pyodide_folder, shipped_wheels
from tests.support.cells import DATA


def test_the_native_pins_are_the_browsers():
    project = tomllib.loads((TOOLS / "pyproject.toml").read_text(encoding="utf-8"))
    pins = [*project["project"]["dependencies"], *project["dependency-groups"]["dev"]]
    native = dict(pin.split("==") for pin in pins)
    shipped = {wheel.name: wheel.version for wheel in shipped_wheels()}
    for name in {*PACKAGES, *(native.keys() & shipped.keys())}:
        assert native[name] == shipped[name], name


def test_another_pyodide_stops_the_build():
    script = (pyodide_folder() / "pyodide.asm.mjs").read_bytes()
    with pytest.raises(SetupError, match="Moving to a newer Pyodide"):
        patch_loader(script.replace(b"314.0.3", b"314.0.4"))
    with pytest.raises(SetupError, match=r"no longer apply: \['var GOT=\{\};'\]"):
        patch_loader(script.replace(b"var GOT={};", b"let GOT={};"))


def test_new_data_changes_only_its_own_file_and_the_manifest(tmp_path):
    data = shutil.copytree(DATA, tmp_path / "data")
    (data / "cars.csv").write_text("mpg\n18\n")
    before, after = build_runtime(DATA), build_runtime(data)
    changed = {name.split("/")[-1].split(".")[0] for name in after.files.keys() - before.files}
    assert changed == {"cars-csv", "manifest"}
    assert after.key != before.key


def test_every_package_has_its_licence():
    text = build_runtime(DATA).files["assets/runtime/licences.txt"].read_text(encoding="utf-8")
    for wheel in shipped_wheels():
        assert f"==== {wheel.file.split('-')[0]} {wheel.version}: " in text
    assert "Mozilla Public License" in text and "PYTHON SOFTWARE FOUNDATION LICENSE" in text


@pytest.mark.slow
def test_two_builds_give_the_same_snapshots(tmp_path):
    """Otherwise each deployment would have every reader download them again."""
    core = build_library()["core"]

    def record(scratch):
        folder = record_path(core, PATHS[0], tmp_path / scratch)[PATHS[0]]
        return digest_files(folder.iterdir())

    with ThreadPoolExecutor() as pool:
        assert len(set(pool.map(record, ["one", "two"]))) == 1
