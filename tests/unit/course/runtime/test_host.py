"""Python under Node: which start it makes, and that what starts is true Python."""

import json
from dataclasses import replace

import pytest

from course.runtime import Kernel, KernelCrash, KernelTimeout, build_runtime, store
from tests.support.cells import DATA, run_afresh, shown

PATIENCE = 180


@pytest.fixture(scope="module")
def runtime():
    return build_runtime(DATA)


def output(kernel, code):
    reply = kernel.call({"op": "run", "id": "cell", "code": code}, PATIENCE)
    assert reply["ok"], reply
    return "".join(shown(reply)).strip()


@pytest.mark.parametrize(
    ("code", "present"),
    [
        ("print('no import of pandas here')", []),
        ("import os, numpy as np", ["numpy"]),
        ("import pandas as pd\npd.Series([1]).hist()", ["numpy", "pandas", "matplotlib"]),
        ("from scipy import stats", ["numpy", "pandas", "sklearn"]),
    ],
)
def test_the_start_is_fast_and_has_what_the_code_wants(runtime, code, present):
    names = ["numpy", "pandas", "sklearn", "matplotlib"]
    with Kernel(runtime, [code]) as kernel:
        assert kernel.start == "fast"
        assert output(kernel, f"import sys\n[n for n in {names} if n in sys.modules]") == str(
            present
        )


def test_packages_load_when_imported_however_that_comes_about(runtime):
    with Kernel(runtime, []) as kernel:
        output(
            kernel, "pd = __import__('pan' + 'das')\npd.DataFrame({'a': [7]}).to_excel('a.xlsx')"
        )
        assert output(kernel, "print(pd.read_excel('a.xlsx')['a'][0])") == "7"


def test_dice_differ_between_starts_and_hashes_do_not(runtime):
    code = "import random, numpy as np\nprint(random.random(), np.random.rand(), hash('pencil'))"
    results = []
    for _ in range(2):
        with Kernel(runtime, [code]) as kernel:
            results.append(output(kernel, code).split())
    assert [first == second for first, second in zip(*results, strict=True)] == [False, False, True]


def test_the_time_zone_is_the_readers(runtime, monkeypatch):
    monkeypatch.setenv("TZ", "America/New_York")
    code = "import time\nprint(time.timezone, time.altzone, time.daylight, *time.tzname)"
    with Kernel(runtime, []) as kernel:
        assert output(kernel, code) == "18000 14400 1 UTC-0500 UTC-0400"


def test_docstrings_and_source_lines_are_there():
    reply = run_afresh(
        "import inspect, traceback\n"
        "from scipy.io import wavfile\n"
        "from sklearn.linear_model import Ridge\n"
        "print(wavfile.read.__doc__.strip()[:16], inspect.getsource(Ridge)[:11])\n"
        "try:\n"
        "    Ridge().predict([[1]])\n"
        "except Exception as error:\n"
        "    print(traceback.extract_tb(error.__traceback__)[-1].line[:20])"
    )
    assert shown(reply) == ["Open a WAV file. class Ridge\nraise NotFittedError"]


def test_a_request_that_takes_too_long_ends_the_process(runtime):
    with Kernel(runtime, []) as kernel:
        with pytest.raises(KernelTimeout):
            kernel.call({"op": "run", "id": "cell", "code": "while True: pass"}, 0.2)
        with pytest.raises(KernelCrash, match="already ended"):
            output(kernel, "6 * 7")


def test_a_fatal_error_is_named(runtime):
    with Kernel(runtime, []) as kernel, pytest.raises(KernelCrash, match="FatalError"):
        output(kernel, "import os\nos.abort()")


def test_a_restore_that_only_seems_to_work_is_not_trusted(runtime):
    """The files are intact and Python wakes, but a calculation does not give what it gave."""
    manifest = json.loads(store.get(runtime.files[runtime.manifest].name))
    snapshot = manifest["snapshots"][0]
    state = json.loads(store.get(snapshot["state"]))
    snapshot["state"] = store.put_json("snapshot-state", state | {"probe": "something else"})
    name = store.put_json("manifest", manifest)
    with Kernel(
        replace(runtime, files={name: store.blob_folder() / name}, manifest=name), []
    ) as kernel:
        assert kernel.start == "ordinary"
        assert output(kernel, "6 * 7") == "42"
