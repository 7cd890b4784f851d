// Starts the interpreter. This stands in for Pyodide's `loadPyodide`, which insists on fetching
// its own files. scripts/course/runtime/patch.py stops the build if the insides used here change.

import type { PyodideAPI } from "pyodide";
import type { Bytes } from "./blobs";

export const HOME = "/home/pyodide";

export interface FileNode {
  contents: object;
  usedBytes: number;
  node_ops: { lookup(parent: FileNode, name: string): FileNode };
}

export interface FileSystem {
  root: FileNode;
  filesystems: {
    MEMFS: { createNode(parent: FileNode, name: string, mode: number, device: 0): FileNode };
  };
  ErrnoError: new (code: number) => object;
  lookupNode(parent: FileNode, name: string): FileNode;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  writeFile(path: string, content: Uint8Array): void;
}

export interface Emscripten {
  FS: FileSystem;
  ENV: Record<string, string>;
  jspiSupported: boolean;
  API: {
    sys: { path: { insert(index: number, path: string): void } };
    finalizeBootstrap(): PyodideAPI;
    initializeStreams(stdin: () => null, stdout: Log, stderr: Log): void;
  };
}

type Log = (line: string) => void;

export interface Interpreter {
  module: Emscripten;
  pyodide: PyodideAPI;
}

export interface Core {
  create(settings: object): Promise<Emscripten>;
  wasm: WebAssembly.Module;
}

export async function compileCore(script: Promise<Bytes>, wasm: Promise<Bytes>): Promise<Core> {
  const [create, compiled] = await Promise.all([
    script.then((bytes) => new Function(new TextDecoder().decode(bytes))()),
    wasm.then((bytes) => WebAssembly.compile(bytes)),
  ]);
  return { create, wasm: compiled };
}

// A fixed hash seed gives sets the same order at build time and for every reader.
const ENV = { HOME, PYTHONINSPECT: "1", PYTHONHASHSEED: "0" };

export async function boot(core: Core, mountFiles: (FS: FileSystem) => void): Promise<Interpreter> {
  const log: Log = (line) => console.warn(line);
  const inNode = "process" in globalThis;
  const errorMarker = Symbol("error");
  const { promise: failure, reject } = withReject();
  const settings = {
    print: log,
    printErr: log,
    API: {
      config: { jsglobals: globalThis, env: ENV, indexURL: "/", enableRunUntilComplete: true },
      runtimeEnv: { IN_NODE: inNode, IN_BROWSER: !inNode, IN_BROWSER_WEB_WORKER: !inNode },
      sitePackages: "/lib/python3.14/site-packages",
      pyVersionTuple: [3, 14],
      // Pyodide's package loader waits for this, and is never used.
      lockFilePromise: new Promise(() => {}),
    },
    locateFile: (path: string) => path,
    preRun: [
      (module: Emscripten) => {
        module.FS.mkdirTree(`${HOME}/data`);
        module.FS.chdir(HOME);
        Object.assign(module.ENV, ENV);
        mountFiles(module.FS);
      },
    ],
    instantiateWasm(
      imports: { env: WebAssembly.ModuleImports },
      receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ) {
      imports.env.Jsv_GetError_import = () => errorMarker;
      imports.env.JsvError_Check = (value: unknown) => value === errorMarker;
      WebAssembly.instantiate(core.wasm, imports)
        .then((instance) => receive(instance, core.wasm))
        .catch(reject);
    },
  };
  const module = await Promise.race([core.create(settings), failure]);
  const pyodide = module.API.finalizeBootstrap();
  module.API.sys.path.insert(0, "");
  module.API.initializeStreams(() => null, log, log);
  return { module, pyodide };
}

function withReject() {
  let reject: (error: unknown) => void = () => {};
  const promise = new Promise<never>((_, fail) => {
    reject = fail;
  });
  return { promise, reject };
}
