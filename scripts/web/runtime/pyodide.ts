// Starts the interpreter. This stands in for Pyodide's `loadPyodide`, which insists on fetching
// its own files and on having the whole of a snapshot in one piece.

import type { PyodideAPI } from "pyodide";
import { type Blobs, compileWasm } from "./blobs";
import type { Emscripten, Log, Machine, Symbols } from "./emscripten";
import { mount } from "./filesystem";
import type { CoreFiles, Volume } from "./manifest";

export const HOME = "/home/pyodide";
/** The name under which inside/layers.py lives in a snapshot. */
export const LAYERS_MODULE = "_layers";

const SITE_PACKAGES = "/lib/python3.14/site-packages";

const ENV = {
  HOME,
  LANG: "C.UTF-8",
  // Keeps the interpreter alive once its `main` has returned.
  PYTHONINSPECT: "1",
  // A set prints in the same order at build time and for every reader.
  PYTHONHASHSEED: "0",
  // pandas looks time zones up through `zoneinfo`, which has no data of its own.
  PYTHONTZPATH: `${SITE_PACKAGES}/pytz/zoneinfo`,
};

const log: Log = (line) => console.warn(line);

export interface Core {
  create(settings: object): Promise<Emscripten>;
  wasm: WebAssembly.Module;
  volumes: Volume[];
  blobs: Blobs;
}

export interface Interpreter extends Machine {
  pyodide: PyodideAPI;
}

export async function loadCore(
  blobs: Blobs,
  files: CoreFiles,
  extra: Volume[] = [],
): Promise<Core> {
  const [create, wasm, library] = await Promise.all([
    blobs.text(files.script).then((script) => new Function(script)()),
    blobs.read(files.wasm).then(compileWasm),
    blobs.json<Volume>(files.library),
    blobs.prefetch(extra.flatMap((volume) => volume.packs)),
  ]);
  return { create, wasm, volumes: [library, ...extra], blobs };
}

export interface Hooks {
  /** A recording lets Pyodide track JavaScript objects. A restore does not run Python's `main`. */
  purpose?: "record" | "restore";
  env?: Record<string, string>;
  beforeInstance?(module: Emscripten, imports: Symbols): void;
  /** Emscripten has not seen the instance yet. */
  afterInstance?(machine: Machine): void;
}

export function createMachine(core: Core, hooks: Hooks = {}): Promise<Machine> {
  const inNode = "process" in globalThis;
  const errorMarker = Symbol("error");
  return new Promise((resolve, reject) => {
    let machine: Machine;
    const settings = {
      noInitialRun: hooks.purpose === "restore",
      thisProgram: "python",
      arguments: [],
      print: log,
      printErr: log,
      locateFile: (path: string) => path,
      API: {
        config: {
          jsglobals: globalThis,
          env: ENV,
          indexURL: "/",
          enableRunUntilComplete: true,
          _makeSnapshot: hooks.purpose === "record",
        },
        runtimeEnv: { IN_NODE: inNode, IN_BROWSER: !inNode, IN_BROWSER_WEB_WORKER: !inNode },
        sitePackages: SITE_PACKAGES,
        pyVersionTuple: [3, 14],
      },
      preRun: [
        ({ FS, ENV: environment }: Emscripten) => {
          FS.mkdirTree(`${HOME}/data`);
          FS.chdir(HOME);
          Object.assign(environment, ENV, hooks.env);
          for (const volume of core.volumes) mount(FS, volume, core.blobs);
        },
      ],
      instantiateWasm(
        this: Emscripten,
        imports: { env: Symbols },
        receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
      ) {
        imports.env.Jsv_GetError_import = () => errorMarker;
        imports.env.JsvError_Check = (value: unknown) => value === errorMarker;
        hooks.beforeInstance?.(this, imports.env);
        WebAssembly.instantiate(core.wasm, imports)
          .then((instance) => {
            machine = { module: this, imports: imports.env, exports: instance.exports };
            hooks.afterInstance?.(machine);
            receive(instance, core.wasm);
          })
          .catch(reject);
      },
    };
    core.create(settings).then(() => resolve(machine), reject);
  });
}

/** Join Python to JavaScript. After a restore, `references` come from the snapshot. */
export function connect(machine: Machine, references?: object): Interpreter {
  const { API } = machine.module;
  const pyodide = API.finalizeBootstrap(references);
  if (!references) API.sys.path.insert(0, "");
  API.initializeStreams(() => null, log, log);
  return { ...machine, pyodide };
}
