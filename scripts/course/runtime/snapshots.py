"""Snapshots of a Python that has already imported what a page needs."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from course.hashing import digest, digest_files
from course.runtime import store, wasm
from course.runtime.heaps import Heaps, Layers
from course.runtime.programs import program, run_program
from course.runtime.store import Json

HERE = Path(__file__).parent
SCRIPT = HERE / "inside" / "layers.py"


def _imports(names: str) -> str:
    return rf"\b(?:from|import(?: [\w. ]+,)*) +(?:{names})\b"


# `sign` in a page's code calls for the layer, and `module` shows that it is there. These only steer
# the choice of a snapshot: whatever they miss is imported in the ordinary way.
LAYERS: Json = {
    "python": {"sign": "", "module": "sys", "needs": []},
    "numpy": {"sign": _imports("numpy"), "module": "numpy", "needs": []},
    "pandas": {"sign": _imports("pandas"), "module": "pandas", "needs": ["numpy"]},
    "sklearn": {
        "sign": _imports("sklearn|scipy"),
        "module": "sklearn",
        "needs": ["numpy", "pandas"],
    },
    "plot": {
        "sign": _imports("matplotlib") + r"|\.(?:plot|hist|boxplot)[.(]|Display\.from_|plot_tree",
        "module": "matplotlib.pyplot",
        "needs": ["numpy"],
    },
    "models": {
        "sign": r"\bsklearn\.(?:cluster|datasets|decomposition|ensemble|inspection|neighbors|tree)",
        "module": "sklearn.ensemble",
        "needs": ["numpy", "pandas", "sklearn"],
        # Importing it into a running Python is quicker than a new start.
        "light": True,
    },
}

# One process takes each path, importing a layer and leaving a snapshot at each step.
PATHS = (
    ("python", "numpy", "pandas", "sklearn", "plot", "models"),
    ("python", "numpy", "plot", "pandas"),
)
# Snapshots share pieces of memory. The pieces are cut from this one, so it needs the least repair.
FAVOURITE = ("python", "numpy", "pandas", "sklearn")


def build_snapshots(core: Json) -> Json:
    sources = digest_files([SCRIPT, Path(__file__), HERE / "wasm.py", HERE / "heaps.py"])
    key = digest(json.dumps(core), sources, program("record").read_bytes())
    return store.step("snapshots", key, lambda: _make(core))


def _make(core: Json) -> Json:
    print("Taking snapshots of Python (once)…", file=sys.stderr, flush=True)
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(2) as pool:
        folders: dict[Layers, Path] = {}
        for recorded in pool.map(lambda path: _record(core, path, Path(scratch)), PATHS):
            folders = recorded | folders
        order = sorted(folders, key=len)
        heaps = Heaps({layers: folder / "heap" for layers, folder in folders.items()}, FAVOURITE)
        snapshots = list(pool.map(lambda at: _publish(core, at, folders[at], heaps), order))
        details: Json = {}
        for layers in order:
            packs = json.loads((folders[layers] / "packs.json").read_bytes())
            details.setdefault(layers[-1], LAYERS[layers[-1]] | {"packs": packs})
    files = {
        name
        for each in snapshots
        for name in (each["state"], each["stubs"], each["repair"], *each["heap"].values())
    }
    return {"layers": details, "snapshots": snapshots, "files": sorted(files)}


def _record(core: Json, path: Layers, scratch: Path) -> dict[Layers, Path]:
    folder = scratch / "-".join(path)
    job = {"core": core, "script": SCRIPT.read_text("utf-8"), "layers": path, "out": str(folder)}
    run_program("record", job)
    return {path[:count]: folder / layer for count, layer in enumerate(path, start=1)}


def _publish(core: Json, layers: Layers, folder: Path, heaps: Heaps) -> Json:
    state = json.loads((folder / "state.json").read_bytes())
    pieces, repair = heaps.publish(
        layers, (folder.parent / "static").read_bytes(), state["heapBase"]
    )
    snapshot: Json = {
        "layers": layers,
        "state": store.put_json("snapshot-state", state),
        "stubs": store.put("snapshot-stubs", _stubs(state["libraries"])),
        "heap": pieces,
        "repair": repair,
        "packs": [],
    }
    # Waking it proves that it works, and shows which packs are worth fetching along with it.
    report = folder / "rehearsal.json"
    run_program("rehearse", {"core": core, "snapshot": snapshot, "report": str(report)})
    return snapshot | {"packs": json.loads(report.read_bytes())}


@cache
def _functions(pack: str) -> wasm.Functions:
    return wasm.read_functions(store.get(pack))


def _stubs(libraries: list[Json]) -> bytes:
    stubs = []
    for number, library in enumerate(libraries):
        functions = _functions(library["pack"])
        own = enumerate(functions.table, start=library["tableBase"])
        exported = ((slot, functions.exports[name]) for name, slot in library["slots"].items())
        stubs += [wasm.Stub(slot, number, signature) for slot, signature in (*own, *exported)]
    return wasm.stub_module(stubs)
