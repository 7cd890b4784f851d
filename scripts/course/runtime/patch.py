"""Every change that is made to Pyodide's JavaScript."""

import hashlib

from course.faults import SetupError

# scripts/web/runtime/pyodide.ts and linker.ts rely on this file's insides as much as EDITS does.
KNOWN_SHA256 = "1a9775427ef6e8abaa7db88ece0515422d1886915ae5c9093776410c865dfd8d"

EDITS = {
    # The script is verified like any other runtime file and then evaluated, not imported.
    "import.meta.url": '"file:///pyodide.asm.mjs"',
    "export default _createPyodideModule;": "return _createPyodideModule;",
    # After each library Emscripten looks through every symbol so far for unresolved ones, which
    # is quadratic. Only those asked for since the last look can be.
    "var GOT={};": "var GOT={};var newSymbols=[];",
    "if(!rtn){rtn=GOT[symName]=": "if(!rtn){newSymbols.push(symName);rtn=GOT[symName]=",
    "for(var[symName,entry]of Object.entries(GOT)){": (
        "for(var symName of newSymbols.splice(0)){var entry=GOT[symName];"
    ),
    # A snapshot has to say where each library was put.
    "function postInstantiation(module,instance){": (
        "function postInstantiation(module,instance){"
        "Module.onLibrary?.(libName,memoryBase,tableBase,metadata);"
    ),
    # A restore brings its own addresses. Those worked out here would differ between engines.
    "updateGOT(origExports);": "Module.noInitialRun||updateGOT(origExports);",
    "var functionsInTableMap;": "var functionsInTableMap=Module.noInitialRun&&new WeakMap;",
    # Python notes at its start whether it can wait for input. A snapshot has to assume that it can.
    ":()=>jspiSupported}": ":()=>jspiSupported||API.config._makeSnapshot}",
}


def patch_loader(script: bytes) -> bytes:
    """The body of a function that returns Emscripten's module factory."""
    found = hashlib.sha256(script).hexdigest()
    text = script.decode()
    stale = [old for old in EDITS if old not in text]
    if found != KNOWN_SHA256 or stale:
        raise SetupError(
            f"pyodide.asm.mjs (SHA-256 {found}) is not the one that {__name__} was written for. "
            f"Edits that no longer apply: {stale or 'none'}. "
            'Follow "Moving to a newer Pyodide" in docs/contributing/fast-start.md.'
        )
    for old, new in EDITS.items():
        text = text.replace(old, new)
    return f'"use strict";{text}'.encode()
